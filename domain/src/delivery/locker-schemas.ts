import { z } from "zod";
import { line, paging, searchText } from "../values/fields.ts";

/** The code of a locker that the shopper named in their own words, while the shop had no list. */
export const UNLISTED_LOCKER = "UNLISTED";

/** What an order keeps of a locker. */
export const lockerSchema = z.object({
  code: z.string(),
  name: z.string(),
  address: z.string(),
  town: z.string(),
  postal_code: z.string(),
  hours: z.string().nullish(),
});

const siteSchema = lockerSchema.extend({
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
});

const NEAR = "Give a latitude and a longitude, such as -29.11,26.21.";
const degrees = (limit: number) => z.number(NEAR).min(-limit, NEAR).max(limit, NEAR);

export const lockerListQuery = z.object({
  q: searchText,
  near: line(60)
    .transform((text) => text.split(",").map((part) => (part.trim() ? Number(part) : NaN)))
    .pipe(z.tuple([degrees(90), degrees(180)], NEAR))
    .optional()
    .describe("latitude,longitude: sorts by distance"),
  limit: paging(20).limit,
});

export const lockerListSchema = z.object({
  lockers: z.array(siteSchema.extend({ distance_km: z.number().optional() })),
  has_list: z
    .boolean()
    .describe(`While false, send locker_code ${UNLISTED_LOCKER} and a locker_name`),
});

export type Locker = z.infer<typeof lockerSchema>;
export type LockerSite = z.infer<typeof siteSchema>;
export type LockerListQuery = z.infer<typeof lockerListQuery>;
export type LockerList = z.infer<typeof lockerListSchema>;
export type FoundLocker = LockerList["lockers"][number];
