import { z } from "zod";
import { BOOKING_TROUBLES } from "./booking-trouble.ts";
import { BOX_SIZES } from "./boxes.ts";
import { PARCEL_STAGES } from "./parcel-stage.ts";

const box = z.enum(BOX_SIZES, `Choose one of ${BOX_SIZES.join(", ")}.`);

export const bookingRequest = z.object({ box });

export const dropBookingQuery = z.object({
  forget: z.stringbool("Must be true or false.").optional().describe("Without asking the courier"),
});

const trouble = z.enum(BOOKING_TROUBLES).describe("Unneeded: the order is cancelled or collected");

export const troubledBookingSchema = z.object({
  reference: z.string(),
  trouble,
  courier_status: z.string().nullable(),
});

export const parcelSchema = z.object({
  suggested_box: box.nullable().describe("Null when no box holds it"),
  measured: z.boolean().describe("Whether every product has a readable size and weight"),
  can_book: z.boolean().describe("Whether the courier's key is set"),
  booking: z
    .object({
      state: z
        .enum(["asking", "unknown", "booked"])
        .describe("Unknown: the courier never answered"),
      box: z.string(),
      waybill_number: z.string().nullable(),
      pin: z.string().nullable(),
      price: z.number().nullable(),
      courier_status: z.string().nullable(),
      stage: z.enum(PARCEL_STAGES).nullable().describe("Null for no status, or an unknown one"),
      trouble: trouble.nullable(),
    })
    .nullable(),
});

export type Parcel = z.infer<typeof parcelSchema>;
export type TroubledBooking = z.infer<typeof troubledBookingSchema>;
