import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { ShareInvoiceDialog } from "../books/share-invoice";
import { tellDone } from "../forms/outcome";
import { orderPage } from "../orders/order-queries";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { LinkButtons } from "./order-link";

/** Each step can be repeated, so trying again finishes what a lost signal cut short. */
async function undoSale({ reference, receipts }: OwnerOrder): Promise<void> {
  for (const { id } of receipts)
    await callAdmin("POST /admin/shop/orders/:reference/receipts/:id/void", { reference, id });
  const body = { status: "cancelled", goods_returned: true } as const;
  await callAdmin("POST /admin/shop/orders/:reference/status", { reference, body });
}

/** The order that was just made, above a screen that is ready for the next. */
export function LastOrder({
  order,
  onUndone,
}: {
  order: OwnerOrder;
  onUndone: () => void;
}): ReactNode {
  const show = useShowDialog();
  const { reference, paid, amount_received, payment_method } = order;
  const undo = (
    <ConfirmDialog
      title={`Undo ${reference}?`}
      description="For a sale that was entered wrongly. Its payment is undone, its invoice is withdrawn, and its items go back in stock."
      confirm="Undo sale"
      dismiss="Keep it"
      failure="The sale may not be fully undone. Try again."
      danger
      send={async () => {
        await undoSale(order);
        tellDone("Sale undone");
        onUndone();
      }}
    />
  );
  const buttons = { Invoice: <ShareInvoiceDialog order={order} />, Undo: undo };
  return (
    <Container
      role="status"
      aria-label="Last order"
      className={clx(ROW, "flex flex-wrap items-center gap-2")}
    >
      <span className="txt-small grow">
        <Link to={orderPage(reference)} className="text-ui-fg-interactive block font-medium">
          {reference}
        </Link>
        {order.receipts.length > 0
          ? `${METHOD_NAMES[payment_method]}, ${formatRand(amount_received)}`
          : formatRand(order.total)}
      </span>
      {!paid && <LinkButtons order={order} />}
      {paid &&
        Object.entries(buttons).map(([label, dialog]) => (
          <Button
            key={label}
            size="small"
            variant="secondary"
            className={TAP_TARGET}
            onClick={() => show(dialog)}
          >
            {label}
          </Button>
        ))}
    </Container>
  );
}
