import type { Document } from "../books/document.ts";
import { describeAnswers, describeChoice } from "../line/choice.ts";
import type { NewLine } from "../line/line.ts";
import { termsOf } from "../quote/quotation-terms.ts";
import { quotationName, type Revision } from "../quote/story.ts";
import { localDate } from "../values/calendar.ts";
import { toCents } from "../values/rand.ts";

/** Null unless it is a model that was measured. */
export function sizeOf({ goods }: NewLine): string | null {
  return goods.kind === "upload" && /[1-9]/.test(goods.dimensions)
    ? goods.dimensions.replaceAll("x", "×")
    : null;
}

/** It must not announce a duty to pay, which would make it an invoice for VAT whatever its title. */
export function quotationDocument(revision: Revision): Document {
  const { number, at, seller, buyer, valid_until, vat_cents, message } = revision;
  return {
    ...{
      seller,
      buyer,
      vat_cents,
      title: "Quotation",
      name: quotationName(revision),
      issued_at: at,
    },
    facts: [
      `Number ${number}`,
      `Revision ${revision.revision}`,
      `Date ${localDate(new Date(at))}`,
      `Valid until ${valid_until}`,
    ],
    opening: "We are pleased to offer you the following.",
    lines: revision.lines.map((line) => {
      const details = [describeChoice(line.choice), sizeOf(line)].filter(Boolean).join(", ");
      return {
        description: [line.title, details, ...describeAnswers(line.choice)]
          .filter(Boolean)
          .join("\n"),
        quantity: line.quantity,
        unit_cents: toCents(line.unit_price),
      };
    }),
    total: ["Total", toCents(revision.total)],
    notes: [
      ...(message ? [message] : []),
      Object.values(termsOf(revision)).join("\n"),
      "This is an offer, not an invoice. To accept it, open the link that came with it.",
    ],
  };
}
