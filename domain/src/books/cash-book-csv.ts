import { METHOD_NAMES } from "../money/payment-method.ts";
import { localDate } from "../values/calendar.ts";
import { csvAmount, inertText, writeCsv } from "../values/csv.ts";
import type { CsvStyle } from "../values/fields.ts";
import { toRand } from "../values/rand.ts";
import { type BookEntry, FIGURES, type Figures, totalsOf } from "./cash-book.ts";

const TEXT_HEADINGS = [
  "Date",
  "Type",
  "Order",
  "Invoice",
  "Customer",
  "Method",
  "PayFast id",
  "Bank date",
];

const FIGURE_HEADINGS: Record<keyof Figures, string> = {
  received: "Received",
  refunded: "Refunded",
  fees: "PayFast fees",
  net: "Net",
  sales: "Sales incl VAT",
  vat: "VAT",
};

/** The last line has the totals. */
export function cashBookCsv(entries: BookEntry[], style: CsvStyle): string {
  const figures = (row: Figures): string[] =>
    FIGURES.map((figure) => csvAmount(toRand(row[figure]), style));
  const rows = entries.map((entry) => {
    const { at, kind, order, method, payfast_id, bank_date } = entry;
    const texts = [
      kind,
      order.reference,
      order.issued.findLast((one) => one.kind === "invoice")?.number,
      order.customer_name,
      method,
      payfast_id,
      bank_date,
    ];
    return [
      localDate(new Date(at)),
      ...texts.map((text) => inertText(text ?? "")),
      ...figures(entry),
      entry.note ?? "",
      entry.paid_by ? METHOD_NAMES[entry.paid_by] : "",
    ];
  });
  return writeCsv(
    [
      [
        ...TEXT_HEADINGS,
        ...FIGURES.map((figure) => FIGURE_HEADINGS[figure]),
        "Credit or debit note",
        "Paid by",
      ],
      ...rows,
      [
        ...TEXT_HEADINGS.map((_, at) => (at === 0 ? "Total" : "")),
        ...figures(totalsOf(entries)),
        "",
        "",
      ],
    ],
    style,
  );
}
