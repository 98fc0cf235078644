import type { Concern } from "@lbl/domain/money/owner-schemas";
import type { ReactNode } from "react";
import { adminApi } from "../../admin-api";
import { ConfirmDialog } from "../../page/dialog";
import { useOrdersWrite } from "../order-queries";

export function DismissNoticeDialog({ concern }: { concern: Concern }): ReactNode {
  const dismiss = useOrdersWrite(() =>
    adminApi.post(`/admin/shop/money/notices/${concern.notice_id}/dismiss`),
  );
  return (
    <ConfirmDialog
      title="Have you dealt with this?"
      description={`${concern.message} Once dismissed, it is not shown again.`}
      confirm="Dismiss"
      failure="It was not dismissed."
      send={() => dismiss.mutateAsync(undefined)}
    />
  );
}

export function AcceptNoticeDialog({ concern }: { concern: Concern }): ReactNode {
  const accept = useOrdersWrite(() =>
    adminApi.post(`/admin/shop/money/notices/${concern.notice_id}/accept`),
  );
  return (
    <ConfirmDialog
      title="Does PayFast show this payment?"
      description={`${concern.message} The shop then asks PayFast, and records the payment once PayFast confirms it.`}
      confirm="Accept"
      failure="It was not accepted."
      send={() => accept.mutateAsync(undefined)}
    />
  );
}
