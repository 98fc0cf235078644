import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { ConfirmDialog } from "../../page/dialog";
import { useOrdersWrite } from "../order-queries";

interface Props {
  /** The notice's. */
  id: string;
  message: string;
}

export function DismissNoticeDialog({ id, message }: Props): ReactNode {
  const dismiss = useOrdersWrite(() =>
    callAdmin("POST /admin/shop/money/notices/:id/dismiss", { id }),
  );
  return (
    <ConfirmDialog
      title="Have you dealt with this?"
      description={`${message} Once dismissed, it is not shown again.`}
      confirm="Dismiss"
      failure="It was not dismissed."
      send={() => dismiss.mutateAsync(undefined)}
    />
  );
}

export function AcceptNoticeDialog({ id, message }: Props): ReactNode {
  const accept = useOrdersWrite(() =>
    callAdmin("POST /admin/shop/money/notices/:id/accept", { id }),
  );
  return (
    <ConfirmDialog
      title="Does PayFast show this payment?"
      description={`${message} The shop then asks PayFast, and records the payment once PayFast confirms it.`}
      confirm="Accept"
      failure="It was not accepted."
      send={() => accept.mutateAsync(undefined)}
    />
  );
}
