import { onShelf, sellsFromShelf, singleOffer } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import type { Making } from "@lbl/domain/line/making";
import { isUndecided, mayStart } from "@lbl/domain/money/standing";
import { isFinal, type Order } from "@lbl/domain/order/order";
import { localDate } from "@lbl/domain/values/calendar";
import {
  dueDate,
  expectedDispatch,
  NO_WORK,
  type Work,
  workLeft,
  workOfOne,
} from "@lbl/domain/workshop/dispatch";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import { isQueued } from "@lbl/domain/workshop/marking";
import type { MedusaContainer } from "@medusajs/framework/types";
import { currentTime } from "../../runtime/clock";
import { readCatalog } from "../catalog/catalog-view";
import { makingOfOffer } from "../catalog/offers";
import { readSettings } from "../platform/settings";
import { type Place, readWorkload } from "./workload";

export async function dispatchAt(
  container: MedusaContainer,
  place: Pick<Place, "due" | "minutes">,
): Promise<string> {
  const { print_hours_per_day } = await readSettings(container);
  return expectedDispatch({ ...place, now: currentTime(), hoursPerDay: print_hours_per_day });
}

/** For work that is not in the queue yet: as if it were paid for now, behind all the rest. No work waits for none. */
export async function dispatchOfNew(container: MedusaContainer, work: Work): Promise<string> {
  const minutes = work === NO_WORK ? 0 : (await readWorkload(container)).minutes + work.minutes;
  return dispatchAt(container, { due: dueDate(currentTime(), work.lead_days), minutes });
}

export function dispatchOfOne(container: MedusaContainer, making: Making): Promise<string> {
  return dispatchOfNew(container, workOfOne(making));
}

/** When one unit would leave: from the shelf, printed in each size, and as its page first offers it. */
export async function dispatchOfProduct(
  container: MedusaContainer,
  product: Product,
): Promise<{
  expected_dispatch: string;
  dispatch: { from_shelf: string; printed: Record<string, string> };
}> {
  const from_shelf = await dispatchOfNew(container, NO_WORK);
  const printed: Record<string, string> = {};
  for (const single of (await readCatalog(container)).find(product.id)?.singles ?? [])
    printed[single.variant.id] = await dispatchOfOne(container, makingOfOffer(single));
  const { size } = singleOffer(product);
  const isReady = sellsFromShelf(product, size) && onShelf(size, product.default_color) > 0;
  const expected_dispatch = isReady ? from_shelf : (printed[size.variant_id] ?? from_shelf);
  return { expected_dispatch, dispatch: { from_shelf, printed } };
}

/** An order keeps the day that its buyer is given as it joins the queue, until its payment is undone. */
export async function withPromise(container: MedusaContainer, order: Order): Promise<Order> {
  if (!mayStart(order)) return order.promised_on ? { ...order, promised_on: null } : order;
  if (order.promised_on || !isQueued(order)) return order;
  const { lead_days, minutes } = workLeft(order);
  // An order that is being edited is in the queue already.
  const counted = (await readWorkload(container)).places.get(order.reference)?.own ?? 0;
  const promised_on = await dispatchOfNew(container, { lead_days, minutes: minutes - counted });
  return { ...order, promised_on };
}

/** Null once the order has left, or is cancelled, closed or refunded. */
export async function dispatchOfOrder(
  container: MedusaContainer,
  order: Order,
): Promise<string | null> {
  const { status, reference } = order;
  if (isUndecided(order) || isFinal(order)) return null;
  if (status === "finished_printing" || status === "packed") {
    return dispatchAt(container, { due: localDate(currentTime()), minutes: 0 });
  }
  if (!QUEUED_STATUSES.includes(status)) return null;
  const place = (await readWorkload(container)).places.get(reference);
  return place ? dispatchAt(container, place) : dispatchOfNew(container, workLeft(order));
}
