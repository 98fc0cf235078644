import { z } from "zod";
import { absent, line, requiredLine } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { lockerSchema } from "./locker-schemas.ts";
import { DELIVERY_METHODS, findProvince, PROVINCES } from "./methods.ts";

const province = z.preprocess(
  (name) => (typeof name === "string" ? findProvince(name) : name),
  z.enum(PROVINCES, "Select a province."),
);

export const streetAddressSchema = z.object({
  address: requiredLine(LIMITS.addressLine),
  suburb: line(LIMITS.name).nullish().transform(absent).optional(),
  city: requiredLine(LIMITS.name),
  province,
  postal_code: line(20)
    .overwrite((code) => code.replaceAll(" ", ""))
    .regex(/^\d{4}$/, "Enter a four-digit postal code, such as 9301."),
});

const collection = z.object({ method: z.literal("free-collection") });
const toDoor = z.object({ method: z.literal("locker-to-door"), ...streetAddressSchema.shape });
const toLocker = z.object({ method: z.literal("locker-to-locker") });

export const deliveryChoiceSchema = z.discriminatedUnion(
  "method",
  [
    collection,
    toDoor,
    toLocker.extend({
      locker_code: requiredLine(40).toUpperCase(),
      locker_name: line(300).optional().describe("Used only for an unlisted locker"),
    }),
  ],
  `Shipping method required: choose one of ${DELIVERY_METHODS.join(", ")}.`,
);

/** As an order keeps it: an erased one's fields are empty. */
export const storedAddressSchema = z.object({
  address: z.string(),
  suburb: z.string().optional(),
  city: z.string(),
  province: z.enum(PROVINCES),
  postal_code: z.string(),
});

/** A delivery as an order keeps it, with the shop's own copy of the locker. */
export const deliverySchema = z.discriminatedUnion("method", [
  collection,
  toDoor.extend(storedAddressSchema.shape),
  toLocker.extend({ locker: lockerSchema }),
]);

export type DeliveryChoice = z.infer<typeof deliveryChoiceSchema>;
export type Delivery = z.infer<typeof deliverySchema>;
export type StreetAddress = z.infer<typeof storedAddressSchema>;
