import type { Order } from "@lbl/domain/order/order";
import { localDate } from "@lbl/domain/values/calendar";
import {
  dueDate,
  expectedDispatch,
  type Work,
  workLeft,
  workOf,
} from "@lbl/domain/workshop/dispatch";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { Making } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readSettings } from "../platform/settings";
import { readWorkload } from "./workload";

async function dispatchAt(
  container: MedusaContainer,
  place: { due: string; minutes: number },
): Promise<string> {
  const { print_hours_per_day } = await readSettings(container);
  return expectedDispatch({ ...place, now: new Date(), hoursPerDay: print_hours_per_day });
}

/** For work that is not in the queue yet: as if it were paid for now, behind all the rest. */
export async function dispatchOfNew(container: MedusaContainer, work: Work): Promise<string> {
  const minutes = (await readWorkload(container)).minutes + work.minutes;
  return dispatchAt(container, { due: dueDate(new Date(), work.lead_days), minutes });
}

export function dispatchOfOne(container: MedusaContainer, making: Making): Promise<string> {
  return dispatchOfNew(container, workOf([{ making, units: 1 }]));
}

/** Null once the order has left, or is cancelled. */
export async function dispatchOfOrder(
  container: MedusaContainer,
  { status, reference, lines }: Order,
): Promise<string | null> {
  if (status === "finished_printing" || status === "packed") {
    return dispatchAt(container, { due: localDate(new Date()), minutes: 0 });
  }
  if (!QUEUED_STATUSES.includes(status)) return null;
  const place = (await readWorkload(container)).places.get(reference);
  return place ? dispatchAt(container, place) : dispatchOfNew(container, workLeft(lines));
}
