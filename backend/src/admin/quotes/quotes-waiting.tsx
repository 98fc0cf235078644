import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useQuotes } from "./quote-queries";
import { QuoteRows } from "./quote-rows";

const SHOWN = 5;

/** Today's card, for as long as a request has no answer. */
export function QuotesWaiting(): ReactNode {
  const { data } = useQuotes({ status: "new", limit: SHOWN });
  if (!data?.count) return null;
  const all = data.count > SHOWN && (
    <Button
      asChild
      variant="transparent"
      className={clx(TAP_TARGET, "text-ui-fg-interactive -me-3")}
    >
      <Link to="/quotes?status=new">See all {data.count}</Link>
    </Button>
  );
  return (
    <Section title="Quotes waiting" aside={all}>
      <QuoteRows quotes={data.quotes} />
    </Section>
  );
}
