import { quotePagePath } from "@lbl/domain/quote/links";
import type { OwnerQuote, QuoteStatus } from "@lbl/domain/quote/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { clx, StatusBadge, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { ROW } from "../page/section";
import { describeState } from "../quotations/quotation-sections";

export const STATUS_NAMES = {
  new: "New",
  quoted: "Quoted",
  accepted: "Accepted",
  paid: "Paid",
  declined: "Declined",
};

const COLORS = {
  new: "orange",
  quoted: "blue",
  accepted: "purple",
  paid: "green",
  declined: "grey",
} as const;

export function QuoteBadge({ status }: { status: QuoteStatus }): ReactNode {
  return <StatusBadge color={COLORS[status]}>{STATUS_NAMES[status]}</StatusBadge>;
}

function priceOf({ custom_print, quotation, estimate_total }: OwnerQuote): string | null {
  const price = custom_print?.price ?? quotation?.total;
  if (price) return formatRand(price);
  return estimate_total === null ? null : `About ${formatRand(estimate_total)}`;
}

function subjectOf({ gallery_model, files, message, quotation, story }: OwnerQuote): string {
  const last = story.at(-1);
  if (last?.kind === "change_asked") return `Asks for a change: ${last.message}`;
  const names = files.map(({ name }) => name).join(", ");
  return [
    quotation && `${quotation.number}: ${describeState(quotation)}`,
    gallery_model?.title,
    names,
    message,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function QuoteRows({ quotes }: { quotes: OwnerQuote[] }): ReactNode {
  return (
    <ul aria-label="Quote requests" className="divide-y">
      {quotes.map((quote) => (
        <li key={quote.id}>
          <Link
            to={quotePagePath(quote.id)}
            className={clx(ROW, "hover:bg-ui-bg-base-hover flex flex-col gap-1")}
          >
            <div className="flex justify-between gap-3">
              <Text weight="plus" className="truncate">
                {quote.name}
              </Text>
              <Text className="shrink-0">{priceOf(quote)}</Text>
            </div>
            <Text size="small" className="text-ui-fg-subtle truncate">
              {subjectOf(quote)}
            </Text>
            <div className="txt-small text-ui-fg-subtle flex items-center justify-between gap-3">
              <QuoteBadge status={quote.status} />
              {formatDateTime(quote.created_at)}
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
