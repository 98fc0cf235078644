import { describeHours } from "@lbl/domain/delivery/hours";
import type { LockerSite } from "@lbl/domain/delivery/locker-schemas";
import { line, requiredLine } from "@lbl/domain/values/fields";
import { z } from "@medusajs/framework/zod";
import { callPudo } from "./api";

const text = line(300).catch("");

/** Text or a number. Zero is how a missing one is written. */
const coordinate = z.coerce
  .number()
  .refine((degrees) => degrees !== 0 && Math.abs(degrees) <= 180)
  .nullable()
  .catch(null);

const site = z
  .object({
    code: requiredLine(40).toUpperCase(),
    name: requiredLine(300),
    address: text,
    latitude: coordinate,
    longitude: coordinate,
    openinghours: z.array(z.object({ day: text, open_time: text, close_time: text })).catch([]),
    place: z.object({ town: text, postalCode: text }).nullable().catch(null),
    detailed_address: z.object({ locality: text }).nullable().catch(null),
  })
  .transform(({ openinghours, place, detailed_address, ...known }): LockerSite => ({
    ...known,
    // `place.town` is sometimes a suburb.
    town: [detailed_address?.locality, place?.town].find(Boolean) ?? "",
    postal_code: place?.postalCode ?? "",
    hours: describeHours(openinghours),
  }));

/** Every site that can be read, once. Pudo documents only the list that takes a key. */
export async function fetchLockers(list: "keyed" | "keyless"): Promise<LockerSite[]> {
  const path = list === "keyed" ? "/lockers-data" : "/guest/lockers-data";
  const records = await callPudo(z.array(z.unknown()), "GET", path);
  const sites = records.flatMap((record) => site.safeParse(record).data ?? []);
  return [...new Map(sites.map((found) => [found.code, found])).values()];
}
