import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { Trash } from "@medusajs/icons";
import { IconButton } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useShowDialog } from "../../page/dialog";
import { TAP_TARGET } from "../../page/tap-target";
import { DeleteDialog } from "../dialogs/ending-dialogs";

export function DeleteButton({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  return (
    <IconButton
      variant="transparent"
      aria-label={`Delete ${order.reference}`}
      className={TAP_TARGET}
      onClick={() => show(<DeleteDialog order={order} />)}
    >
      <Trash />
    </IconButton>
  );
}
