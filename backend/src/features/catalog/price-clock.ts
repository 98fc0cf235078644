import type { Product } from "@lbl/domain/catalog/schemas";
import { localDate, startOfDay } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules, PriceListStatus } from "@medusajs/framework/utils";

/** By the id of each price list that has an end. */
export type ListPeriods = Map<string, Product["sale_period"]>;

/** Medusa goes by the database's clock, which may be a little behind this one. */
const LOOK_AGAIN_AFTER_MS = [10, 500, 2000, 10_000];

/** Nothing announces that a price list starts or ends, so the catalogue view keeps the times to look again. */
export async function readPriceClock(
  container: MedusaContainer,
): Promise<{ periods: ListPeriods; nextLook: number }> {
  const now = Date.now();
  const lists = await container
    .resolve(Modules.PRICING)
    .listPriceLists(
      { status: [PriceListStatus.ACTIVE] },
      { select: ["id", "starts_at", "ends_at"] },
    );
  const iso = (time: string | Date): string => new Date(time).toISOString();
  // Google wants both ends of a period.
  const today = startOfDay(localDate(new Date(now)));
  const looks = lists
    .flatMap(({ starts_at, ends_at }) => [starts_at ?? [], ends_at ?? []].flat())
    .flatMap((time) => LOOK_AGAIN_AFTER_MS.map((later) => new Date(time).getTime() + later));
  return {
    periods: new Map(
      lists.map(({ id, starts_at, ends_at }) => [
        id,
        ends_at ? { from: iso(starts_at ?? today), to: iso(ends_at) } : null,
      ]),
    ),
    nextLook: Math.min(...looks.filter((time) => time > now)),
  };
}
