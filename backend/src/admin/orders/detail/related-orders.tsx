import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { ROW } from "../../page/section";
import { orderPage } from "../order-queries";

function Related({ words, reference }: { words: string; reference: string }): ReactNode {
  return (
    <Link to={orderPage(reference)} className={clx(ROW, "txt-small text-ui-fg-interactive block")}>
      {words} {reference}
    </Link>
  );
}

/** Under an order's heading: the orders that it goes with. */
export function RelatedOrders({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <>
      {order.replaces && <Related words="A replacement for" reference={order.replaces} />}
      {order.replacements.map((reference) => (
        <Related key={reference} words="Sent again as" reference={reference} />
      ))}
    </>
  );
}
