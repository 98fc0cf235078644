import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { useShowDialog } from "../../page/dialog";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { MoveReceiptDialog, VoidChargeDialog, VoidReceiptDialog } from "../dialogs/void-dialogs";

const SOURCES = {
  payfast: "Paid through PayFast",
  owner: "Marked paid by you",
  statement: "Matched on a bank statement",
  import: "Paid on the old site",
  cash: "Paid in cash",
  "card-machine": "Paid on the card machine",
};
const REFUNDS = {
  payfast: "Refund through PayFast",
  by_hand: "Refund by hand",
  cash: "Refund in cash",
  "card-machine": "Refund on the card machine",
};
const CHARGES = { amendment: "Order changed", write_off: "Written off", kept_excess: "Extra kept" };

interface Row {
  id: string;
  title: string;
  details: (string | false | null)[];
  amount: number;
  timestamp: string;
  counts: boolean;
  /** Each button's label, and the dialog that it opens. */
  remedies?: Record<string, ReactElement | false>;
}

function rowsOf(order: OwnerOrder): Row[] {
  const undone = ({ voided_at }: { voided_at: string | null }): string =>
    voided_at ? " (undone)" : "";
  return [
    ...order.receipts.map((entry) => ({
      ...entry,
      title:
        SOURCES[
          entry.source === "owner" && entry.method !== "bank-transfer" ? entry.method : entry.source
        ] + undone(entry),
      details: [
        entry.bank_date && `at the bank on ${entry.bank_date}`,
        entry.payfast_payment_id && `payment ${entry.payfast_payment_id}`,
        entry.fee > 0 && `fee ${formatRand(entry.fee)}`,
      ],
      counts: !entry.voided_at,
      remedies: {
        Undo: entry.can_void && <VoidReceiptDialog {...{ order, entry }} />,
        Move: entry.can_void && entry.source === "statement" && (
          <MoveReceiptDialog {...{ order, entry }} />
        ),
      },
    })),
    ...order.refunds.map((refund) => ({
      ...refund,
      title: `${REFUNDS[refund.method]}${refund.state === "done" ? "" : ` (${refund.state})`}`,
      details: [
        refund.reason,
        ...refund.returned.map(({ id, quantity, restock }) => {
          const { title = "" } = order.items.find((line) => line.id === id) ?? {};
          return `${quantity} × ${title} came back${restock ? " into stock" : ""}`;
        }),
      ],
      amount: -refund.amount,
      counts: refund.state !== "failed",
    })),
    ...order.charges.map((entry) => {
      const canUndo =
        entry.kind !== "amendment" && !entry.voided_at && order.status !== "cancelled";
      return {
        ...entry,
        title: CHARGES[entry.kind] + undone(entry),
        details: entry.summary.split("\n"),
        counts: !entry.voided_at,
        remedies: { Undo: canUndo && <VoidChargeDialog {...{ order, entry }} /> },
      };
    }),
  ].sort((a, b) => a.timestamp.localeCompare(b.timestamp));
}

function LedgerRow({ title, details, amount, timestamp, counts, remedies = {} }: Row): ReactNode {
  const show = useShowDialog();
  return (
    <li className={clx(ROW, "txt-small flex justify-between gap-3")}>
      <div className="min-w-0">
        <div className="font-medium">{title}</div>
        <div className="text-ui-fg-subtle wrap-anywhere">
          {[formatDateTime(timestamp), ...details].filter(Boolean).join(" · ")}
        </div>
      </div>
      <div className="flex shrink-0 flex-col items-end">
        <span className={clx("whitespace-nowrap tabular-nums", !counts && "line-through")}>
          {formatRand(amount)}
        </span>
        <span className="-me-2 flex">
          {Object.entries(remedies).map(
            ([label, dialog]) =>
              dialog && (
                <Button
                  key={label}
                  variant="transparent"
                  size="small"
                  aria-label={`${label}: ${title}, ${formatRand(amount)}`}
                  className={clx(TAP_TARGET, "text-ui-fg-interactive")}
                  onClick={() => show(dialog)}
                >
                  {label}
                </Button>
              ),
          )}
        </span>
      </div>
    </li>
  );
}

/** All that has happened to an order's money, oldest first, each with its way back. */
export function LedgerRows({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <ul className="divide-y empty:hidden">
      {rowsOf(order).map((row) => (
        <LedgerRow key={row.id} {...row} />
      ))}
    </ul>
  );
}
