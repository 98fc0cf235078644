import { DELIVERY_WORDING } from "../delivery/methods.ts";
import { describeLine } from "../line/choice.ts";
import { CASH_ROUNDING } from "../money/charging.ts";
import { chargeCause } from "../money/entries.ts";
import { ledgerOf, vatIn } from "../money/ledger.ts";
import type { Method } from "../money/payment-method.ts";
import { liveReceipts } from "../money/standing.ts";
import { fullName, type Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import { localDate } from "../values/calendar.ts";
import { formatPhone } from "../values/phone.ts";
import { formatCents, toCents } from "../values/rand.ts";
import type { Invoice, InvoiceContents, InvoiceLine, Party } from "./invoice.ts";

const given = (lines: (string | null | undefined)[]): string[] =>
  lines.flatMap((line) => line || []);

export function sellerOf(shop: Settings, vat_number: string | null): Party {
  const contacts = [shop.email, shop.phone && formatPhone(shop.phone)];
  const lines = given([shop.legal_details, shop.collection_address, ...contacts]);
  return { name: shop.name, lines, vat_number };
}

export function buyerOf({ customer, company, billing_address, delivery }: Order): Party {
  if (company) {
    const person = customer.first_name && `For the attention of ${fullName(customer)}`;
    const lines = given([...company.address.split("\n"), person, customer.email]);
    return { name: company.name, lines, vat_number: company.vat_number };
  }
  const place = billing_address ?? (delivery.method === "locker-to-door" ? delivery : null);
  const address = place
    ? [place.address, place.suburb, `${place.city} ${place.postal_code}`.trim()]
    : [];
  return { name: fullName(customer), lines: given([...address, customer.email]), vat_number: null };
}

function linesOf(order: Order): InvoiceLine[] {
  const { lines, totals, delivery } = order;
  const isRounded = order.charges.every(
    ({ kind, voided_at, summary }) =>
      kind !== "write_off" || voided_at !== null || summary === CASH_ROUNDING,
  );
  const further = (description: string, unit_cents: number): InvoiceLine[] =>
    unit_cents === 0 ? [] : [{ description, quantity: 1, unit_cents }];
  return [
    ...lines.map((line) => ({
      description: describeLine(line, "\n"),
      quantity: line.quantity,
      unit_cents: toCents(line.unit_price),
    })),
    ...further("Discount", -toCents(totals.discount_total)),
    ...further(
      `Delivery: ${DELIVERY_WORDING[delivery.method].title}`,
      toCents(totals.shipping_total),
    ),
    ...further(isRounded ? CASH_ROUNDING : "Written off", -ledgerOf(order).writtenOff),
  ];
}

const PAID: Record<Method, string> = {
  payfast: " through PayFast",
  cash: " in cash",
  "card-machine": " by card",
  "bank-transfer": "",
};

function howPaid(order: Order): string {
  const { paidOn, held, due, lastReceiptOn, cancelled } = ledgerOf(order);
  if (!lastReceiptOn && due === 0) return "Nothing was due.";
  if (!paidOn) {
    const balance = cancelled ? "" : ` The balance of ${formatCents(due)} is still due.`;
    return `Paid so far: ${formatCents(held)}.${balance}`;
  }
  const [method, other] = new Set(liveReceipts(order).map((receipt) => receipt.method));
  return `Paid in full${method && !other ? PAID[method] : ""} on ${paidOn}. Thank you.`;
}

/** For the order as it is now. One that was priced before the shop had a VAT number gets a plain invoice. */
export function invoiceContents(order: Order, shop: Settings, buyer: Party): InvoiceContents {
  const ledger = ledgerOf(order);
  const cents = ledger.price - ledger.writtenOff;
  const vat_number = order.vat && (shop.vat_number ?? order.vat.number);
  return {
    seller: sellerOf(shop, vat_number),
    buyer,
    order_number: order.company?.order_number ?? undefined,
    quotation: order.quotation?.number,
    lines: linesOf(order),
    cents,
    vat_cents: vat_number ? vatIn(ledger, cents) : null,
    note: howPaid(order),
    adjusts: null,
    includes: order.charges
      .filter(({ kind }) => kind !== "kept_excess")
      .map(({ id }) => chargeCause(id)),
  };
}

export interface Adjustment {
  /** Negative for a credit note. */
  cents: number;
  vat_cents: number;
  reason: string;
  withdraws: boolean;
}

/** Very rarely a correction is of one cent of VAT alone. */
export function isDebit({ cents, vat_cents }: Pick<Adjustment, "cents" | "vat_cents">): boolean {
  return (cents || vat_cents) > 0;
}

/** A note's own amounts are never negative: its kind says which way they go. */
export function noteContents(invoice: Invoice, adjustment: Adjustment): InvoiceContents {
  const { seller, buyer, order_number, number, issued_at } = invoice;
  const unsigned = (cents: number): number => (isDebit(adjustment) ? cents : 0 - cents);
  const supplied = invoice.lines
    .filter((line) => line.unit_cents >= 0)
    .map((line) => line.description);
  const against = `${isDebit(adjustment) ? "Added to" : "Credited against"} ${number}`;
  return {
    seller,
    buyer,
    order_number,
    lines: [
      { description: adjustment.reason, quantity: 1, unit_cents: unsigned(adjustment.cents) },
    ],
    cents: unsigned(adjustment.cents),
    vat_cents: invoice.vat_cents === null ? null : unsigned(adjustment.vat_cents),
    note: `${against} of ${localDate(new Date(issued_at))}, which was for: ${supplied.join("; ")}.`,
    adjusts: { number, withdraws: adjustment.withdraws },
    includes: [],
  };
}
