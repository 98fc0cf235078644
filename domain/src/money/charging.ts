import type { Clock, OrderChange } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { formatCents } from "../values/rand.ts";
import { ShopError } from "../values/shop-error.ts";
import { ledgerOf } from "./ledger.ts";
import type { Charge } from "./records.ts";
import { isUndecided } from "./standing.ts";

/** The owner's ways to settle an order that was not paid to the cent. */

const refusal = (message: string): ShopError => new ShopError("not_allowed", message);

export function newCharge(kind: Charge["kind"], cents: number, clock: Clock): Charge {
  const { now, newId } = clock;
  return { id: newId(), kind, cents, vat_cents: 0, summary: "", at: now, voided_at: null };
}

export const withCharge = (order: Order, charge: Charge): Order => ({
  ...order,
  charges: [...order.charges, charge],
});

/** `seen` is the amount that the owner's screen showed, which another payment may have changed. */
function refuseIfOutdated(cents: number, seen: number | undefined): void {
  if (seen === undefined || seen === cents) return;
  throw refusal(`It is now ${formatCents(cents)}, not ${formatCents(seen)}. Look at it again.`);
}

/** The owner keeps what was paid over the total, as a tip or towards something else. */
export function keepExcess(order: Order, { seen }: { seen?: number }, clock: Clock): OrderChange {
  const { cancelled, owedBack } = ledgerOf(order);
  if (cancelled) throw refusal("Money held for a cancelled order must be refunded.");
  if (owedBack === 0) return { order };
  refuseIfOutdated(owedBack, seen);
  return { order: withCharge(order, newCharge("kept_excess", owedBack, clock)) };
}

/** The owner accepts what has been paid as the whole price. */
export function writeOff(order: Order, { seen }: { seen?: number }, clock: Clock): OrderChange {
  const { cancelled, due, held } = ledgerOf(order);
  if (cancelled) throw refusal("This order is cancelled, so nothing is due on it.");
  if (due === 0) return { order };
  if (held === 0) throw refusal("Nothing has been paid. Change the order's price, or cancel it.");
  if (order.confirming) throw refusal("PayFast is confirming a payment. Wait for it first.");
  refuseIfOutdated(due, seen);
  const charge = newCharge("write_off", due, clock);
  return {
    order: withCharge(order, charge),
    news: [{ kind: "rest_written_off", charge_id: charge.id }],
  };
}

export const CASH_ROUNDING = "Cash rounding";

/** Takes back those of an order's write-offs and kept excesses that `isMistake` picks. */
export function voidCharges(
  order: Order,
  isMistake: (charge: Charge) => boolean,
  clock: Clock,
): Required<Pick<OrderChange, "order" | "retracted">> {
  const voided = order.charges.filter(
    (charge) => charge.kind !== "amendment" && !charge.voided_at && isMistake(charge),
  );
  const charges = order.charges.map((charge) =>
    voided.includes(charge) ? { ...charge, voided_at: clock.now } : charge,
  );
  return {
    order: voided.length > 0 ? { ...order, charges } : order,
    retracted: voided.map(({ id }) => ({ kind: "rest_written_off", charge_id: id })),
  };
}

export function voidCharge(order: Order, { id }: { id: string }, clock: Clock): OrderChange {
  const charge = order.charges.find((one) => one.id === id);
  if (!charge) throw new ShopError("not_found", `${order.reference} has no such entry.`);
  if (charge.kind === "amendment")
    throw refusal("An edit is taken back by editing the order again.");
  if (order.status === "cancelled") throw refusal("This order is cancelled, and that is final.");
  return voidCharges(order, (one) => one === charge, clock);
}

/** The owner says that an order which was refunded in full is still to be made and sent. */
export function letGoOut(order: Order, _: unknown, clock: Clock): OrderChange {
  return { order: isUndecided(order) ? { ...order, goes_out_at: clock.now } : order };
}

/**
 * VAT falls due with the first payment, so the shop's VAT number at that moment decides. If it no
 * longer has one, the total stays and holds no VAT.
 */
export function settleVat(order: Order, number: string | null, clock: Clock): Order {
  if (!order.vat) return order;
  if (number) return { ...order, vat: { ...order.vat, number } };
  const charge = {
    ...newCharge("amendment", 0, clock),
    vat_cents: -order.vat_cents,
    summary: "No VAT is charged, as the shop no longer has a VAT number",
  };
  return withCharge({ ...order, vat: null, vat_cents: 0 }, charge);
}
