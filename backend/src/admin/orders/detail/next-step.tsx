import { nextStep } from "@lbl/domain/order/next-step";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ProgressStatus } from "@lbl/domain/order/status";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand, keepAmountsWhole } from "@lbl/domain/values/rand";
import { ChatBubble } from "@medusajs/icons";
import { Button, clx, Text } from "@medusajs/ui";
import type { MouseEvent, ReactNode } from "react";
import { LinkButtons } from "../../counter/order-link";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { markAs, MarkPaidButton } from "../next-action";
import { useStatusChange } from "../status-change";

const BUTTON = clx(TAP_TARGET, "max-sm:w-full");

function Moves({ order, status }: { order: OwnerOrder; status: ProgressStatus }): ReactNode {
  const { move, isPending } = useStatusChange(order);
  // The next step takes this one's place, where the second tap of a double tap would land.
  const tap = (tell: boolean) => (event: MouseEvent) => event.detail < 2 && move({ status, tell });
  return (
    <>
      <Button className={BUTTON} disabled={isPending} onClick={tap(false)}>
        {markAs(order, status)}
      </Button>
      {order.customer.phone && (
        <Button variant="secondary" className={BUTTON} disabled={isPending} onClick={tap(true)}>
          <ChatBubble /> Mark it, and tell them on WhatsApp
        </Button>
      )}
    </>
  );
}

const deadlineWords = ({ pay_by }: OwnerOrder): string =>
  pay_by ? ` If it is still unpaid on ${formatDateTime(pay_by)}, it is cancelled.` : "";

function dueWords(order: OwnerOrder): string {
  const { amount_due, amount_due_now, on_deposit } = order;
  const what = on_deposit ? "The balance of " : amount_due_now < amount_due && "A deposit of ";
  return keepAmountsWhole(
    `${what || ""}${formatRand(amount_due_now)} is due.${deadlineWords(order)}`,
  );
}

function endWords({ status, closed_at }: OwnerOrder): string {
  if (status === "cancelled") return "This order is cancelled.";
  return closed_at ? `Closed on ${formatDateTime(closed_at)}.` : "Nothing is left to do.";
}

function Words({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="small" className="text-ui-fg-subtle w-full">
      {children}
    </Text>
  );
}

export function NextStep({ order }: { order: OwnerOrder }): ReactNode {
  const step = nextStep(order);
  return (
    <section aria-label="Next step" className={clx(ROW, "flex flex-wrap items-center gap-2")}>
      {order.left_to_buyer && !order.final && (
        <>
          <Words>The buyer completes this order from its link.{deadlineWords(order)}</Words>
          <LinkButtons order={order} />
        </>
      )}
      {step.kind === "payment" && (
        <>
          <Words>{dueWords(order)}</Words>
          <MarkPaidButton order={order} variant="primary" className={BUTTON} />
        </>
      )}
      {step.kind === "payfast" && <Words>PayFast is confirming the buyer's payment.</Words>}
      {step.kind === "decision" && <Words>It waits for your answer below.</Words>}
      {step.kind === "status" && <Moves order={order} status={step.status} />}
      {step.kind === "nothing" && <Words>{endWords(order)}</Words>}
    </section>
  );
}
