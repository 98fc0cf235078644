import { sellerOf } from "../books/invoice-contents.ts";
import type { NewLine } from "../line/line.ts";
import type { Order } from "../order/order.ts";
import { goodsCents, priceLines } from "../order/pricing.ts";
import type { Settings } from "../platform/settings.ts";
import type { OwnerQuote, QuoteFile } from "../quote/owner-schemas.ts";
import type { Revision } from "../quote/story.ts";
import { DAY_MS, localDate } from "../values/calendar.ts";
import { formatPhone } from "../values/phone.ts";
import { formatRand, MAX_AMOUNT, toCents, toRand } from "../values/rand.ts";
import { invalidField } from "../values/shop-error.ts";
import { type QuotationRequest, type QuotedItem, USUAL_TERMS } from "./owner-schemas.ts";
import { workOf } from "../workshop/dispatch.ts";

const isInWords = (item: QuotedItem): boolean =>
  !item.variant_id && !item.custom_print_id && !item.upload_id;

/**
 * A file is printed as it was asked for, unless its line says otherwise. Words with no filament
 * are work such as design, unless the quotation would then print nothing.
 */
export function completeItems(items: QuotedItem[], files: QuoteFile[]): QuotedItem[] {
  const isPrinted = (item: QuotedItem): boolean =>
    !isInWords(item) || (item.to_print ?? Boolean(item.material ?? item.color));
  const printsNothing = !items.some(isPrinted);
  return items.map((item) => {
    if (isInWords(item))
      return { ...item, to_print: item.to_print ?? (printsNothing || isPrinted(item)) };
    const file = files.findLast(({ id }) => id === item.upload_id);
    if (!file) return item;
    const {
      material = file.material,
      quality = file.quality,
      scale = file.scale,
      unit = file.unit,
    } = item;
    const infill = item.infill ?? (quality === file.quality ? file.infill : undefined);
    return {
      ...item,
      material,
      quality,
      infill,
      scale,
      unit,
      color: item.color ?? file.color ?? undefined,
    };
  });
}

/** The usual days, or else those that the printers need for it and the queue, and one to spare. */
export function leadDaysFor(minutes: number, { print_hours_per_day }: Settings): number {
  return Math.min(
    250,
    Math.max(USUAL_TERMS.lead_days, Math.ceil(minutes / 60 / print_hours_per_day) + 1),
  );
}

interface Offer extends Omit<QuotationRequest, "lines">, Pick<Revision, "revision" | "at"> {
  lines: NewLine[];
  vat: Order["vat"];
  queued_minutes: number;
}

/** It gets its number last, so that a refusal uses none up. */
export function newRevision(
  offer: Offer,
  { name, email, phone }: OwnerQuote,
  shop: Settings,
): Omit<Revision, "number"> {
  const { revision, at, vat, deposit_percent, valid_days } = offer;
  if (goodsCents(offer.lines, []) > toCents(MAX_AMOUNT))
    throw invalidField("lines", `A quotation can come to ${formatRand(MAX_AMOUNT)} at most.`);
  const { totals, vat_cents } = priceLines({ ...offer, discounts: [], shipping: 0 });
  if (totals.total === 0) throw invalidField("lines", "The lines must come to more than R 0.00.");
  const lead_days =
    offer.lead_days ?? leadDaysFor(offer.queued_minutes + workOf(offer.lines).minutes, shop);
  const company = offer.company?.length ? offer.company : null;
  const contacts = [company && `For the attention of ${name}`, email, phone && formatPhone(phone)];
  return {
    ...{ kind: "quoted", at, revision, company, deposit_percent, lead_days, valid_days },
    message: offer.note?.length ? offer.note : null,
    seller: sellerOf(shop, vat?.number ?? null),
    buyer: {
      name: company ?? name,
      lines: contacts.flatMap((line) => line || []),
      vat_number: null,
    },
    lines: offer.lines.map((line) => ({
      ...line,
      making: line.making && { ...line.making, lead_days },
    })),
    total: totals.total,
    vat_cents: vat && vat_cents,
    deposit: toRand(Math.round((toCents(totals.total) * deposit_percent) / 100)),
    valid_until: localDate(new Date(Date.parse(at) + valid_days * DAY_MS)),
  };
}
