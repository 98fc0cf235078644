import { formatRand, keepAmountsWhole } from "@lbl/domain/values/rand";
import { Button, Checkbox, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { orderPage } from "../orders/order-queries";
import { useShowDialog } from "../page/dialog";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ChooseOrderDialog } from "./choose-order-dialog";
import type { ShownCredit, Statement } from "./use-statement";

function effectOf({
  outcome,
  order,
  amount,
  reference,
  confirms_mark,
}: ShownCredit): string | null {
  if (confirms_mark) return "Confirms what you marked as paid by hand.";
  if (!order) return reference && `There is no order ${reference}.`;
  const difference = formatRand(Math.abs(amount - order.amount_due));
  if (outcome === "short") return `${difference} will still be due.`;
  return outcome === "over" && order.amount_due > 0 ? `${difference} more than is due.` : null;
}

export function CreditRow({
  line,
  statement,
}: {
  line: ShownCredit;
  statement: Statement;
}): ReactNode {
  const show = useShowDialog();
  const { index, amount, order, outcome, warning } = line;
  const effect = effectOf(line);
  const busy = statement.confirm.isPending;
  return (
    <li className={clx(ROW, "txt-small flex gap-3")}>
      {line.canConfirm && (
        <Checkbox
          aria-label={`Confirm ${formatRand(amount)} for ${order?.reference}`}
          className="relative shrink-0 after:absolute after:-inset-3"
          checked={line.ticked}
          disabled={busy}
          onCheckedChange={(ticked) => statement.tick(index, ticked === true)}
        />
      )}
      <div className="flex min-w-0 grow flex-col gap-0.5">
        {order && (
          <div className="wrap-anywhere">
            {/* A new tab, because leaving this page would lose the statement. */}
            <Link
              to={orderPage(order.reference)}
              target="_blank"
              className="text-ui-fg-interactive font-medium"
            >
              {order.reference}
            </Link>{" "}
            {order.customer_name}
          </div>
        )}
        <div className={clx("wrap-anywhere", order && "text-ui-fg-subtle")}>
          {line.text || "No description"}
        </div>
        <div className="text-ui-fg-subtle">{line.date}</div>
        {effect && <div>{keepAmountsWhole(effect)}</div>}
        {warning?.split("\n").map((reason) => (
          <div key={reason} className="text-ui-tag-orange-text font-medium">
            {keepAmountsWhole(reason)}
          </div>
        ))}
      </div>
      <div className="flex shrink-0 flex-col items-end">
        <span className="font-medium whitespace-nowrap tabular-nums">{formatRand(amount)}</span>
        {outcome !== "recorded" && (outcome !== "exact" || !line.reference || warning) && (
          <Button
            variant="transparent"
            size="small"
            className={clx(TAP_TARGET, "text-ui-fg-interactive -me-2")}
            disabled={busy}
            onClick={() => show(<ChooseOrderDialog line={line} choose={statement.choose} />)}
          >
            {order ? "Other order" : "Choose order"}
          </Button>
        )}
      </div>
    </li>
  );
}
