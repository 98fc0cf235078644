import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { Choice } from "../../page/choice";
import { useShowDialog } from "../../page/dialog";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { MarkPaidDialog, UndoPaidDialog } from "../dialogs/paid-dialogs";
import { refundableAmount, RefundDialog } from "../dialogs/refund-dialog";
import { useOrderAction } from "../order-queries";
import { METHOD_NAMES } from "../wording";
import { Amounts } from "./amounts";

const SOURCES = {
  payfast: "Paid through PayFast",
  owner: "Marked paid by you",
  statement: "Matched on a bank statement",
};
const REFUNDS = { payfast: "Refund through PayFast", by_hand: "Refund by hand" };

interface Movement {
  id: string;
  title: string;
  details: (string | false | null)[];
  amount: number;
  timestamp: string;
  counts: boolean;
}

function movementsOf({ receipts, refunds }: OwnerOrder): Movement[] {
  return [
    ...receipts.map((receipt) => ({
      ...receipt,
      title: `${SOURCES[receipt.source]}${receipt.voided_at ? " (undone)" : ""}`,
      details: [
        receipt.payfast_payment_id && `payment ${receipt.payfast_payment_id}`,
        receipt.fee > 0 && `fee ${formatRand(receipt.fee)}`,
      ],
      counts: !receipt.voided_at,
    })),
    ...refunds.map((refund) => ({
      ...refund,
      title: `${REFUNDS[refund.method]}${refund.state === "done" ? "" : ` (${refund.state})`}`,
      details: [refund.reason],
      amount: -refund.amount,
      counts: refund.state !== "failed",
    })),
  ].sort((a, b) => a.timestamp.localeCompare(b.timestamp));
}

function MovementRow({ title, details, amount, timestamp, counts }: Movement): ReactNode {
  return (
    <li className={clx(ROW, "txt-small flex justify-between gap-3")}>
      <div className="min-w-0">
        <div className="font-medium">{title}</div>
        <div className="text-ui-fg-subtle wrap-anywhere">
          {[formatDateTime(timestamp), ...details].filter(Boolean).join(" · ")}
        </div>
      </div>
      <span className={clx("whitespace-nowrap tabular-nums", !counts && "line-through")}>
        {formatRand(amount)}
      </span>
    </li>
  );
}

export function PaymentSection({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  const failure = "Failed to update payment method";
  const method = useOrderAction(order.reference, "payment-method", failure);
  const due = order.amount_due > 0;

  const button = (label: string, dialog: ReactElement, primary = false): ReactNode => (
    <Button
      variant={primary ? "primary" : "secondary"}
      className={clx(TAP_TARGET, "max-sm:grow")}
      onClick={() => show(dialog)}
    >
      {label}
    </Button>
  );

  return (
    <Section title="Payment">
      <ul className="divide-y empty:hidden">
        {movementsOf(order).map((movement) => (
          <MovementRow key={movement.id} {...movement} />
        ))}
      </ul>
      <Amounts
        rows={[
          ["Received", order.amount_received],
          order.amount_refunded > 0 && ["Refunded", -order.amount_refunded],
          order.amount_owed_back > 0
            ? ["Owed back", order.amount_owed_back]
            : ["Still due", order.amount_due],
        ]}
      />
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <div className="flex flex-wrap gap-2">
          {button(due ? "Mark paid" : "Record a payment", <MarkPaidDialog order={order} />, due)}
          {order.can_undo_paid && button("Undo payment", <UndoPaidDialog order={order} />)}
          {refundableAmount(order) > 0 && button("Refund", <RefundDialog order={order} />)}
        </div>
        {order.pay_by && (
          <Text size="small" className="text-ui-fg-subtle">
            If it is still unpaid on {formatDateTime(order.pay_by)}, it is cancelled.
          </Text>
        )}
        <Choice
          label="Payment method"
          options={METHOD_NAMES}
          value={order.payment_method}
          onChange={(payment_method) => method.mutate({ payment_method })}
        />
      </div>
    </Section>
  );
}
