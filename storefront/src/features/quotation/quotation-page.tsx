import type { Quotation } from "@lbl/domain/quotation/schemas";
import { longDate } from "@lbl/domain/quote/quotation-terms";
import { ClientOnly, Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Notice } from "../../ui/notice.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Price } from "../../ui/price.tsx";
import { NextStep, StateNotice } from "./next-step.tsx";
import { QuotationSheet } from "./quotation-sheet.tsx";

export interface QuotationProps {
  quotation: Quotation;
  refresh: () => Promise<unknown>;
}

const AcceptSteps = onDemand(
  async () => (await import("./accept-steps.tsx")).AcceptSteps,
  <Notice tone="bad">
    The form could not be loaded. Please check your connection and reload the page.
  </Notice>,
);

export function QuotationNotFound(): ReactNode {
  const ask = (
    <Link to="/contact" className="button button-primary">
      Contact us
    </Link>
  );
  return (
    <EmptyState level={1} title="Quotation Not Found" actions={ask}>
      <p>This quotation has been removed, or the end of its link was cut off.</p>
    </EmptyState>
  );
}

function Heading({ quotation }: { quotation: Quotation }): ReactNode {
  const { number, revision, buyer, issued_on, valid_until, total } = quotation;
  const facts = {
    "Prepared for": buyer.name,
    Total: <Price rand={total} />,
    Date: longDate(issued_on),
    "Valid until": longDate(valid_until),
  };
  return (
    <div className="plate">
      <div className="wrap flex flex-wrap items-end justify-between gap-x-12 gap-y-5 py-8 sm:py-10">
        <div>
          <p className="eyebrow text-sun">{revision > 1 ? `Revision ${revision}` : "Our offer"}</p>
          <h1 className="mt-2 text-title">
            Quotation <span className="whitespace-nowrap">{number}</span>
          </h1>
        </div>
        <dl className="flex min-w-0 flex-wrap gap-x-6 gap-y-3 sm:gap-x-8">
          {Object.entries(facts).map(([label, fact]) => (
            <div key={label} className="min-w-0 max-sm:first:w-full">
              <dt className="text-sm text-mist">{label}</dt>
              <dd className="font-bold">{fact}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

export function QuotationPage({
  isAccepting,
  ...props
}: QuotationProps & { isAccepting: boolean }): ReactNode {
  const { quotation } = props;
  const { id, key, number, revision, total, state } = quotation;
  if (isAccepting && state === "open") {
    return (
      <div className="wrap mt-6 min-h-dvh sm:mt-10">
        <h1 className="text-title">
          Accept <span className="whitespace-nowrap">{number}</span>
        </h1>
        <p className="mt-2 mb-6 text-muted">
          It comes to <Price rand={total} />, without delivery.{" "}
          <Link
            to="/quotation/$id"
            params={{ id }}
            search={{ key, revision: String(revision) }}
            className="link"
          >
            Back to the quotation
          </Link>
        </p>
        <ClientOnly>
          <AcceptSteps {...props} />
        </ClientOnly>
      </div>
    );
  }
  return (
    <>
      <Heading quotation={quotation} />
      <div className="wrap mt-6 sm:mt-10">
        <StateNotice {...props} />
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-10">
          <QuotationSheet quotation={quotation} />
          <NextStep {...props} />
        </div>
      </div>
    </>
  );
}
