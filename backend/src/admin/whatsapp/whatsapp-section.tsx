import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { needsWaybill } from "../orders/status-change";
import { ROW, Section } from "../page/section";
import { UpdateButtons } from "./update-buttons";

export function WhatsappSection({
  order,
  waybill,
}: {
  order: OwnerOrder;
  waybill: string;
}): ReactNode {
  if (order.final) return null;
  return (
    <Section title="WhatsApp update">
      <div className={clx(ROW, "flex flex-col gap-2")}>
        <Text size="small" className="text-ui-fg-subtle">
          Sets the status and opens the chat with the message filled in.
          {needsWaybill(order, "couriered") && " Courier uses the waybill number under Status."}
        </Text>
        <UpdateButtons order={order} waybill={waybill} />
      </div>
    </Section>
  );
}
