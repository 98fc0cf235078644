import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { Choice } from "../../page/choice";
import { useShowDialog } from "../../page/dialog";
import { Fold, ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { MarkPaidDialog, UndoPaidDialog } from "../dialogs/paid-dialogs";
import { refundableAmount, RefundDialog } from "../dialogs/refund-dialog";
import { WriteOffDialog } from "../dialogs/settling-dialogs";
import { useOrderAction } from "../order-queries";
import { Amounts } from "./amounts";
import { LedgerRows } from "./ledger-rows";

function summaryOf({ amount_received, total, payment_method }: OwnerOrder): string {
  return `${formatRand(amount_received)} of ${formatRand(total)} · ${METHOD_NAMES[payment_method]}`;
}

export function PaymentSection({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  const failure = "Failed to update payment method";
  const method = useOrderAction(order.reference, "payment-method", failure);

  const button = (label: string, dialog: ReactElement): ReactNode => (
    <Button
      variant="secondary"
      className={clx(TAP_TARGET, "max-sm:grow")}
      onClick={() => show(dialog)}
    >
      {label}
    </Button>
  );

  return (
    <Fold title="Payment" summary={summaryOf(order)}>
      <LedgerRows order={order} />
      <Amounts
        rows={[
          ["Received", order.amount_received],
          order.amount_refunded > 0 && ["Refunded", -order.amount_refunded],
          order.amount_written_off > 0 && ["Written off", order.amount_written_off],
          order.amount_kept > 0 && ["Extra kept", order.amount_kept],
          order.amount_due_now < order.amount_due && ["Deposit still due", order.amount_due_now],
          order.amount_owed_back > 0
            ? ["Owed back", order.amount_owed_back]
            : ["Still due", order.amount_due],
        ]}
      />
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <div className="flex flex-wrap gap-2">
          {button("Record a payment", <MarkPaidDialog order={order} />)}
          {order.can_undo_paid && button("Undo payment", <UndoPaidDialog order={order} />)}
          {refundableAmount(order) > 0 && button("Refund", <RefundDialog order={order} />)}
          {order.balance_asked && button("Write off the balance", <WriteOffDialog order={order} />)}
        </div>
        <Choice
          label="Payment method"
          options={METHOD_NAMES}
          value={order.payment_method}
          onChange={(payment_method) => method.mutate({ payment_method })}
        />
      </div>
    </Fold>
  );
}
