import type { Quotation } from "@lbl/domain/quotation/schemas";
import { hasDeposit, longDate } from "@lbl/domain/quote/quotation-terms";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Facts } from "../../ui/lists.tsx";
import { Notice } from "../../ui/notice.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Price } from "../../ui/price.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import type { QuotationProps } from "./quotation-page.tsx";

const ReplyDialog = onDemand(
  async () => (await import("./reply-dialog.tsx")).ReplyDialog,
  <Notice tone="bad">
    The form could not be loaded. Please check your connection and reload the page.
  </Notice>,
);

const MAIN = "button button-primary w-full";

function Reply({
  main,
  children,
  ...props
}: QuotationProps & { kind: "change" | "decline"; main?: boolean; children: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <WhenReady>
      <Button look={main ? "primary" : "plain"} className="w-full" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <ReplyDialog {...props} title={children} onClose={() => setOpen(false)} />}
    </WhenReady>
  );
}

function whatBecameOf({ state, valid_until, order }: Quotation): string | null {
  return {
    open: null,
    accepted: `You accepted this quotation. It is order ${order?.reference}${order?.paid ? ", which is paid" : ""}.`,
    expired: `This quotation expired on ${longDate(valid_until)}.`,
    replaced: "This quotation has been replaced by a newer offer.",
    declined: "You declined this quotation.",
    withdrawn: "We have withdrawn this quotation.",
    cancelled: "The order for this quotation was cancelled.",
  }[state];
}

function WayOn(props: QuotationProps): ReactNode {
  const { order, replaced_by, change_asked } = props.quotation;
  if (order) {
    const { reference, key, paid } = order;
    return (
      <Link to="/track/$reference" params={{ reference }} search={{ key }} className={MAIN}>
        {paid ? "View your order" : "View your order, or pay"}
      </Link>
    );
  }
  if (replaced_by) {
    return (
      <a href={replaced_by} className={MAIN}>
        See the latest offer
      </a>
    );
  }
  return (
    <Reply {...props} kind="change" main={!change_asked}>
      {change_asked ? "Add to your message" : "Ask for a new quotation"}
    </Reply>
  );
}

/** Above the offer, so that nobody reads an old one as current. */
export function StateNotice(props: QuotationProps): ReactNode {
  const { state, change_asked } = props.quotation;
  const became = whatBecameOf(props.quotation);
  return (
    <div className="mb-5 space-y-3 empty:hidden">
      {became && (
        <div className="grid items-center gap-3 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-10">
          <Notice tone={state === "accepted" ? "good" : "warn"} title={became} />
          <WayOn {...props} />
        </div>
      )}
      {change_asked && (
        <Notice tone="good" title="We have your message.">
          We will answer as soon as we can.{state === "open" && " Until then, this offer stands."}
        </Notice>
      )}
    </div>
  );
}

export function NextStep(props: QuotationProps): ReactNode {
  const { quotation } = props;
  const { id, key, revision, revisions, state, total, vat, deposit, deposit_percent } = quotation;
  const page = { to: "/quotation/$id", params: { id } } as const;
  const others = Array.from({ length: revisions }, (_, at) => at + 1).filter(
    (one) => one !== revision,
  );
  const inParts = hasDeposit(quotation);
  return (
    <section
      aria-label="Your answer"
      className="grid grid-cols-1 gap-3 rounded-3xl bg-sand p-5 sm:p-7 lg:sticky lg:top-24"
    >
      <p>
        <span className="block text-muted">{vat === null ? "Total" : "Total, with VAT"}</span>
        <Price rand={total} className="font-display text-4xl font-bold" />
      </p>
      {state === "open" && (
        <>
          <Facts
            rows={[
              [
                inParts ? `Due now (${deposit_percent}%)` : "Due now",
                <Price key="now" rand={inParts ? deposit : total} />,
              ],
              ["When printed", inParts && <Price key="later" rand={total - deposit} />],
            ]}
          />
          <Link
            {...page}
            search={{ key, revision: String(revision), accept: "yes" }}
            className={`${MAIN} min-h-14 text-lg`}
          >
            Accept quotation
          </Link>
          <Reply {...props} kind="change">
            Ask for a change
          </Reply>
          <Reply {...props} kind="decline">
            Decline
          </Reply>
        </>
      )}
      <a href={quotation.pdf_url} className="link flex items-center justify-center gap-2 py-2.5">
        <Icon name="download" />
        Download as PDF
      </a>
      {others.length > 0 && (
        <p className="flex flex-wrap justify-center gap-x-4 text-sm">
          {others.map((other) => (
            <Link
              key={other}
              {...page}
              search={{ key, revision: String(other) }}
              className="link py-2"
            >
              Revision {other}
            </Link>
          ))}
        </p>
      )}
    </section>
  );
}
