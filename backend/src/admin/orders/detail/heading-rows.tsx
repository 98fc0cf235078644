import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { LinkButtons } from "../../counter/order-link";
import { ROW } from "../../page/section";
import { orderPage } from "../order-queries";

function Related({ words, reference }: { words: string; reference: string }): ReactNode {
  return (
    <Link to={orderPage(reference)} className={clx(ROW, "txt-small text-ui-fg-interactive block")}>
      {words} {reference}
    </Link>
  );
}

/** Under an order's heading: the link that its buyer has yet to use, and the orders that it goes with. */
export function HeadingRows({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <>
      {order.left_to_buyer && (
        <div className={clx(ROW, "txt-small flex flex-wrap items-center gap-2")}>
          <span className="grow">The buyer completes this order from its link.</span>
          <LinkButtons order={order} />
        </div>
      )}
      {order.replaces && <Related words="A replacement for" reference={order.replaces} />}
      {order.replacements.map((reference) => (
        <Related key={reference} words="Sent again as" reference={reference} />
      ))}
    </>
  );
}
