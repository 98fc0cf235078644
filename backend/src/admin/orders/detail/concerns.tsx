import { keepAmountsWhole } from "@lbl/domain/values/rand";
import type { Concern } from "@lbl/domain/money/owner-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { ExclamationCircleSolid } from "@medusajs/icons";
import { Button, clx, Container, Text, toast } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { useShowDialog } from "../../page/dialog";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { CancelDialog } from "../dialogs/ending-dialogs";
import { AcceptNoticeDialog, DismissNoticeDialog } from "../dialogs/notice-dialogs";
import { MarkPaidDialog, UndoPaidDialog } from "../dialogs/paid-dialogs";
import { refundableAmount, RefundDialog } from "../dialogs/refund-dialog";
import { GoesOutDialog, KeepDialog, WriteOffDialog } from "../dialogs/settling-dialogs";
import { useOrderAction } from "../order-queries";

const BUTTON = clx(TAP_TARGET, "max-sm:grow");

function CheckRefundButton({ order }: { order: OwnerOrder }): ReactNode {
  const check = useOrderAction(order.reference, "refunds/check", "PayFast could not be asked");
  const asked = order.refunds.find(({ state }) => state === "unconfirmed");

  // Once the refund is settled this button is gone, and with it any callback given to `mutate`.
  const ask = async (): Promise<void> => {
    const checked = await check.mutateAsync(undefined).catch(() => null);
    const state = checked?.refunds.find(({ id }) => id === asked?.id)?.state;
    if (state === "done") toast.success("PayFast has made the refund");
    if (state === "failed") toast.warning("PayFast did not make the refund. You can try again.");
    if (state === "unconfirmed") toast.info("PayFast cannot say yet. Ask again in a while.");
  };

  return (
    <Button variant="secondary" className={BUTTON} isLoading={check.isPending} onClick={ask}>
      Ask PayFast
    </Button>
  );
}

/** Each way out of a concern, as a button's label and the dialog that it opens. */
function remedies(order: OwnerOrder, concern: Concern): Record<string, ReactElement | false> {
  if (concern.notice_id) {
    const notice = { id: concern.notice_id, message: concern.message };
    return {
      Accept: concern.kind === "notice_unknown_sender" && <AcceptNoticeDialog {...notice} />,
      Dismiss: <DismissNoticeDialog {...notice} />,
    };
  }
  const refund = refundableAmount(order) > 0 && <RefundDialog order={order} />;
  switch (concern.kind) {
    case "short":
      return {
        "Record the rest": <MarkPaidDialog order={order} />,
        "Write it off": <WriteOffDialog order={order} />,
        "Send it back": refund,
      };
    case "overdue":
    case "large_unpaid":
      return {
        "It has arrived": <MarkPaidDialog order={order} />,
        "Cancel it": !order.final && <CancelDialog order={order} />,
      };
    case "over":
    case "double":
      return {
        "Refund it": refund,
        "Keep it": <KeepDialog order={order} />,
        "Undo my mark": order.can_undo_paid && <UndoPaidDialog order={order} />,
      };
    case "refunded_in_full":
      return {
        "Cancel it": <CancelDialog order={order} />,
        "It still goes out": <GoesOutDialog order={order} />,
      };
    case "late":
    case "refund_owed":
      return { "Refund it": refund };
    default:
      return {};
  }
}

export function Concerns({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  if (order.concerns.length === 0) return null;
  return (
    <Container
      role="region"
      aria-label="Money to sort out"
      className="bg-ui-tag-red-bg divide-y p-0"
    >
      {order.concerns.map((concern) => (
        <div
          key={concern.notice_id ?? concern.kind}
          className={clx(ROW, "flex flex-wrap items-center justify-between gap-3")}
        >
          <Text weight="plus" className="flex gap-2">
            <ExclamationCircleSolid className="text-ui-tag-red-icon mt-1 shrink-0" />
            {keepAmountsWhole(concern.message)}
          </Text>
          <div className="flex flex-wrap gap-2 max-sm:w-full">
            {concern.kind === "refund_unconfirmed" && <CheckRefundButton order={order} />}
            {Object.entries(remedies(order, concern)).map(
              ([label, dialog]) =>
                dialog && (
                  <Button
                    key={label}
                    variant="secondary"
                    className={BUTTON}
                    onClick={() => show(dialog)}
                  >
                    {label}
                  </Button>
                ),
            )}
          </div>
        </div>
      ))}
    </Container>
  );
}
