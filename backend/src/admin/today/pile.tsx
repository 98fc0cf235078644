import type { Today } from "@lbl/domain/today/schemas";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { PageLink } from "../frame/places";
import { OrderStatusBadge, PaymentBadge } from "../orders/badges";
import { NextStepButton } from "../orders/next-action";
import { OrderSummary } from "../orders/order-summary";
import { VIEW_TITLES } from "../orders/wording";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

type Pile = Today["piles"][number];

const pilePage = ({ view }: Pile): string => `/shop-orders?view=${view}`;

export function PileCounts({ piles }: { piles: Pile[] }): ReactNode {
  return (
    <nav aria-label="Piles" className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {piles.map((pile) => (
        <Link
          key={pile.view}
          to={pilePage(pile)}
          className="bg-ui-bg-base hover:bg-ui-bg-base-hover shadow-elevation-card-rest flex flex-col rounded-lg px-4 py-3 md:px-6"
        >
          <span className="txt-small text-ui-fg-subtle">{VIEW_TITLES[pile.view]}</span>
          <span className={clx("text-2xl font-medium", pile.count === 0 && "text-ui-fg-muted")}>
            {pile.count}
          </span>
        </Link>
      ))}
    </nav>
  );
}

/** The page on which a whole pile is worked off. */
const WORKED_AT: Partial<Record<Pile["view"], PageLink>> = {
  awaiting_payment: { to: "/statements", label: "Bank statement" },
  to_print: { to: "/print-queue", label: "Print queue" },
};

const LINK = clx(TAP_TARGET, "text-ui-fg-interactive");

export function PileSection({ pile }: { pile: Pile }): ReactNode {
  if (pile.count === 0) return null;
  const page = WORKED_AT[pile.view];
  const aside = page && (
    <Button asChild variant="transparent" className={clx(LINK, "-me-3")}>
      <Link to={page.to}>{page.label}</Link>
    </Button>
  );
  const awaitsPayment = pile.view === "awaiting_payment";
  return (
    <Section title={VIEW_TITLES[pile.view]} aside={aside}>
      <ul className="divide-y">
        {pile.orders.map((order) => (
          <li key={order.reference} className={clx(ROW, "flex flex-col gap-2")}>
            <OrderSummary order={order} />
            <div className="flex items-center justify-between gap-2">
              <div className="flex flex-wrap gap-1">
                {!awaitsPayment && <OrderStatusBadge order={order} />}
                {!order.paid && <PaymentBadge order={order} />}
              </div>
              <NextStepButton order={order} />
            </div>
          </li>
        ))}
      </ul>
      {pile.count > pile.orders.length && (
        <Button asChild variant="transparent" className={clx(LINK, "w-full rounded-t-none py-3")}>
          <Link to={pilePage(pile)}>See all {pile.count}</Link>
        </Button>
      )}
    </Section>
  );
}
