import { quotationPath, quotationPdfPath, quotePagePath } from "@lbl/domain/quote/links";
import type { OwnerQuote, QuotationSummary, StoryEntry } from "@lbl/domain/quote/owner-schemas";
import { longDate } from "@lbl/domain/quote/quotation-terms";
import { quotationName } from "@lbl/domain/quote/story";
import type { Today } from "@lbl/domain/today/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { dayName } from "@lbl/domain/values/day-name";
import { formatRand, keepAmountsWhole } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { orderPage } from "../orders/order-queries";
import { CopyButton } from "../page/copy-button";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { TEXT_LINK } from "../print-queue/model-links";
import { GoTo, ToDo } from "../today/to-do";
import { TroubleList } from "../today/trouble";

function Outward({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Button asChild variant="secondary" className={TAP_TARGET}>
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    </Button>
  );
}

export function describeState({ state, valid_until }: QuotationSummary): string {
  return {
    open: `Open until ${longDate(valid_until)}`,
    expired: `Expired on ${longDate(valid_until)}`,
    accepted: "Accepted",
    replaced: "Replaced by your price",
    declined: "They declined it",
    withdrawn: "You withdrew it",
    cancelled: "Its order was cancelled",
  }[state];
}

export function QuotationSection({ quotation }: { quotation: QuotationSummary }): ReactNode {
  const { total, deposit, url, pdf_url } = quotation;
  return (
    <Section
      title={quotationName(quotation)}
      aside={<Text weight="plus">{formatRand(total)}</Text>}
    >
      <div className={ROW}>
        <Text>
          {describeState(quotation)}.
          {deposit > 0 && ` Deposit ${keepAmountsWhole(formatRand(deposit))}.`}
        </Text>
        <div className="mt-3 grid grid-cols-3 gap-2 *:w-full">
          <Outward href={url}>View page</Outward>
          <Outward href={pdf_url}>PDF</Outward>
          <CopyButton text={url} what="link" />
        </div>
      </div>
    </Section>
  );
}

function Entry({
  entry,
  quotation,
}: {
  entry: StoryEntry;
  quotation: QuotationSummary | null;
}): ReactNode {
  const { title, timestamp, message, files, revision, reference } = entry;
  const access = quotation && revision && { ...quotation, revision };
  return (
    <li className={clx(ROW, "wrap-anywhere")}>
      <Text weight="plus">{keepAmountsWhole(title)}</Text>
      <Text size="small" className="text-ui-fg-subtle">
        {formatDateTime(timestamp)}
      </Text>
      {message && <Text className="mt-1 whitespace-pre-line">{message}</Text>}
      {files.length > 0 && (
        <Text size="small" className="text-ui-fg-subtle">
          With {files.join(", ")}
        </Text>
      )}
      <div className="flex gap-4 empty:hidden">
        {access &&
          Object.entries({ Page: quotationPath(access), PDF: quotationPdfPath(access) }).map(
            ([name, href]) => (
              <a
                key={name}
                href={href}
                target="_blank"
                rel="noreferrer"
                className={TEXT_LINK}
                aria-label={`${name} of revision ${revision}`}
              >
                {name}
              </a>
            ),
          )}
        {reference && (
          <Link to={orderPage(reference)} className={TEXT_LINK}>
            Order {reference}
          </Link>
        )}
      </div>
    </li>
  );
}

/** Shown once there is more to it than the request. */
export function StorySection({ quote: { story, quotation } }: { quote: OwnerQuote }): ReactNode {
  if (story.length < 2) return null;
  return (
    <Section title="Story">
      <ol className="divide-y">
        {story.map((entry, at) => (
          <Entry key={at} {...{ entry, quotation }} />
        ))}
      </ol>
    </Section>
  );
}

export function ExpiringQuotations({
  quotations,
}: {
  quotations: Today["expiring_quotations"];
}): ReactNode {
  const rows = quotations.map(({ id, name, number, total, valid_until, whatsapp_url }) => (
    <ToDo
      key={id}
      title={name}
      detail={`${number}, for ${formatRand(total)}, is open until ${dayName(valid_until)}.`}
    >
      {whatsapp_url && <Outward href={whatsapp_url}>Remind</Outward>}
      <GoTo to={quotePagePath(id)}>Open</GoTo>
    </ToDo>
  ));
  return <TroubleList title="Quotations about to expire" tone="orange" rows={rows} />;
}
