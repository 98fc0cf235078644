import { DELIVERY_WORDING } from "../delivery/methods.ts";
import { liveReceipts } from "../money/ledger.ts";
import { fullName, type Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import { localDate } from "../values/calendar.ts";
import { describeColors } from "../values/palette.ts";
import { formatPhone } from "../values/phone.ts";
import { toCents } from "../values/rand.ts";
import {
  type Invoice,
  type InvoiceContents,
  type InvoiceLine,
  type Party,
  vatShare,
} from "./invoice.ts";

const given = (lines: (string | null | undefined)[]): string[] =>
  lines.flatMap((line) => line || []);

export function buyerOf({ customer, delivery }: Order): Party {
  const address =
    delivery.method === "locker-to-door"
      ? [delivery.address, delivery.suburb, `${delivery.city} ${delivery.postal_code}`.trim()]
      : [];
  return { name: fullName(customer), lines: given([...address, customer.email]), vat_number: null };
}

function linesOf({ lines, totals, delivery }: Order): InvoiceLine[] {
  const charge = (description: string, rand: number): InvoiceLine[] =>
    rand === 0 ? [] : [{ description, quantity: 1, unit_cents: toCents(rand) }];
  return [
    ...lines.map((line) => {
      const colors = describeColors(line);
      const description = `${line.title}${colors && `, ${colors}`}`;
      return { description, quantity: line.quantity, unit_cents: toCents(line.unit_price) };
    }),
    ...charge("Discount", -totals.discount_total),
    ...charge(`Delivery: ${DELIVERY_WORDING[delivery.method].title}`, totals.shipping_total),
  ];
}

function howPaid(order: Order, paidAt: string): string {
  const receipts = liveReceipts(order).filter(({ at }) => at <= paidAt);
  if (receipts.length === 0) return "Nothing was due.";
  const way = receipts.every(({ source }) => source === "payfast") ? " through PayFast" : "";
  return `Paid in full${way} on ${localDate(new Date(paidAt))}. Thank you.`;
}

/** An order that was priced before the shop had a VAT number holds no VAT, and gets a plain invoice. */
export function invoiceContents(
  order: Order,
  shop: Settings,
  paidAt: string,
  buyer: Party,
): InvoiceContents {
  const vat_number = order.vat_cents > 0 ? shop.vat_number : null;
  const contacts = [shop.email, shop.phone && formatPhone(shop.phone)];
  return {
    seller: {
      name: shop.name,
      lines: given([shop.legal_details, shop.collection_address, ...contacts]),
      vat_number,
    },
    buyer,
    lines: linesOf(order),
    cents: toCents(order.totals.total),
    vat_cents: vat_number ? order.vat_cents : null,
    note: howPaid(order, paidAt),
    credits: null,
  };
}

/** Takes what has been credited against `invoice` from `before` cents to `after`. */
export function creditContents(
  invoice: Invoice,
  [before, after]: [number, number],
  { description, withdraws }: { description: string; withdraws: boolean },
): InvoiceContents {
  const { seller, buyer, number, issued_at, cents, vat_cents } = invoice;
  const supplied = invoice.lines
    .filter((line) => line.unit_cents >= 0)
    .map((line) => line.description);
  return {
    seller,
    buyer,
    lines: [{ description, quantity: 1, unit_cents: after - before }],
    cents: after - before,
    vat_cents: vat_cents && vatShare(after, cents, vat_cents) - vatShare(before, cents, vat_cents),
    note: `Credited against ${number} of ${localDate(new Date(issued_at))}, which was for: ${supplied.join("; ")}.`,
    credits: { number, withdraws },
  };
}
