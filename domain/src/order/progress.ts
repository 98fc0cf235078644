import type { Delivery } from "../delivery/schemas.ts";
import { invalidField, ShopError } from "../values/shop-error.ts";
import { jobsFor } from "../workshop/jobs.ts";
import {
  type Clock,
  type OrderChange,
  type OrderNews,
  refuseIfErased,
  refuseIfFinal,
  UNDO_SECONDS,
} from "./change.ts";
import { liveHistory, type Order, type StatusEntry } from "./order.ts";
import type { OrderStatus, ProgressStatus } from "./status.ts";

export function statusEntry(
  status: OrderStatus,
  clock: Clock,
  waybill_number: string | null = null,
): StatusEntry {
  return { id: clock.newId(), status, waybill_number, at: clock.now, undone_at: null };
}

export function newsOf({ id, status, waybill_number }: StatusEntry): OrderNews {
  return { kind: "status_changed", entry_id: id, status, waybill_number };
}

/** Status, waybill and the delivered flag follow the history. Goods that were not handed over after all get their jobs. */
export function withHistory(order: Order, history: StatusEntry[]): Order {
  const live = liveHistory({ ...order, history });
  const status = live.at(-1)?.status ?? "pending";
  const leftReceived = order.status === "received" && status !== "cancelled";
  return {
    ...order,
    history,
    status,
    waybill_number: live.findLast((entry) => entry.waybill_number)?.waybill_number ?? null,
    delivered: status === "received" || (order.delivered && !leftReceived),
    jobs: leftReceived && order.jobs.length === 0 ? jobsFor(order.lines) : order.jobs,
  };
}

export function setStatus(
  order: Order,
  { status, waybill_number }: { status: ProgressStatus; waybill_number?: string | null },
  clock: Clock,
): OrderChange {
  refuseIfFinal(order);
  const handedOver = status === "couriered" && order.delivery.method !== "free-collection";
  const typed = waybill_number?.length ? waybill_number : order.waybill_number;
  const waybill = handedOver ? typed : null;
  if (handedOver && !waybill) {
    throw invalidField("waybill_number", "Type the waybill number before marking it couriered.");
  }
  if (status === order.status && (!handedOver || waybill === order.waybill_number))
    return { order };

  // A waybill that is corrected within the minute for Undo leaves no trace of the wrong one.
  const slip = status === order.status ? undoableEntry(order) : null;
  if (slip && Date.parse(clock.now) - Date.parse(slip.at) < UNDO_SECONDS * 1000) {
    const before = withHistory(
      order,
      order.history.filter((entry) => entry !== slip),
    );
    const change = setStatus(before, { status, waybill_number: waybill }, clock);
    return { ...change, retracted: [newsOf(slip), ...(change.retracted ?? [])] };
  }

  const entry = statusEntry(status, clock, waybill);
  return {
    order: withHistory(order, [...order.history, entry]),
    news: status === "pending" ? [] : [newsOf(entry)],
  };
}

/** A sale over the counter: the buyer has the goods, so there is nothing to print or to tell them. */
export function handOver(order: Order, _: unknown, clock: Clock): OrderChange {
  return { order: { ...setStatus(order, { status: "received" }, clock).order, jobs: [] } };
}

/** The entry that Undo would take back. The first one, and a final order's, stay. */
export function undoableEntry(order: Order): StatusEntry | null {
  const live = liveHistory(order);
  const [latest, before] = live.toReversed();
  if (!latest || !before || latest.status === "cancelled" || order.closed_at) return null;
  // It was ready for collection then. With a courier that would read as sent.
  const isSentNow = order.delivery.method !== "free-collection";
  return before.status === "couriered" && !before.waybill_number && isSentNow ? null : latest;
}

/** Names the entry, so that a second tap does not undo the one before it. */
export function undoStatus(
  order: Order,
  { entry_id }: { entry_id: string },
  clock: Clock,
): OrderChange {
  refuseIfFinal(order);
  if (order.history.some((entry) => entry.id === entry_id && entry.undone_at)) return { order };
  const latest = undoableEntry(order);
  if (latest?.id !== entry_id) {
    throw new ShopError("not_allowed", "Only the latest change of status can be undone.");
  }
  const history = order.history.map((entry) =>
    entry === latest ? { ...entry, undone_at: clock.now } : entry,
  );
  return { order: withHistory(order, history), retracted: [newsOf(latest)] };
}

export function setDelivered(order: Order, { delivered }: { delivered: boolean }): OrderChange {
  if (delivered === order.delivered) return { order };
  refuseIfFinal(order);
  return { order: { ...order, delivered } };
}

/** An order that was ready for collection and is now to be sent has not left: it waits for the courier. */
export function withDelivery(order: Order, delivery: Delivery, clock: Clock): Order {
  const wasReady = order.status === "couriered" && order.delivery.method === "free-collection";
  const changed = { ...order, delivery };
  if (!wasReady || delivery.method === "free-collection") return changed;
  return setStatus(changed, { status: "packed" }, clock).order;
}

/** What was charged for shipping stays as it is, whatever the new delivery. */
export function correctDetails(
  order: Order,
  {
    customer = order.customer,
    company = order.company,
    delivery = order.delivery,
  }: Partial<Pick<Order, "customer" | "company" | "delivery">>,
  clock: Clock,
): OrderChange {
  refuseIfFinal(order);
  refuseIfErased(order);
  const [missing] = Object.entries(customer).find(([, given]) => !given) ?? [];
  if (missing && order.source === "site") throw invalidField(`customer.${missing}`, "Required");
  return { order: { ...withDelivery(order, delivery, clock), customer, company } };
}

export function stopWhatsappUpdates(order: Order): OrderChange {
  return { order: order.whatsapp_updates ? { ...order, whatsapp_updates: false } : order };
}
