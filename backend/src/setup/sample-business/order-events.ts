import type { SampleOrder } from "@lbl/demo/business/sample-order";
import type { OrderEvent } from "@lbl/demo/business/timeline";
import { ledgerOf } from "@lbl/domain/money/ledger";
import type { OrderAction } from "@lbl/domain/order/actions";
import type { MedusaContainer } from "@medusajs/framework/types";
import { changeOrder } from "../../features/order/change-order";
import { findOrder } from "../../features/order/orders";
import { readSettings } from "../../features/platform/settings";

type Event = OrderEvent & { order: SampleOrder; serial: number };

async function actionOf(
  container: MedusaContainer,
  reference: string | undefined,
  event: Event,
): Promise<OrderAction | undefined> {
  const request_id = `sample ${event.kind}`;
  switch (event.kind) {
    case "moved": {
      const waybill_number = `SAMPLE${1000 + event.serial}`;
      return { type: "setStatus", status: event.status, waybill_number };
    }
    case "paid": {
      const { deposit, price } = ledgerOf(await findOrder(container, reference));
      return { type: "recordOwnerReceipt", cents: deposit || price, request_id };
    }
    case "balance_paid":
      return { type: "recordOwnerReceipt", request_id };
    case "misprinted": {
      const [job] = (await findOrder(container, reference)).jobs;
      const mark = { kind: "failed", units: 1, revision: 0 } as const;
      return job && { type: "markJob", line_id: job.line_id ?? "", color: job.color, ...mark };
    }
    case "refunded":
      return event.order.refund && { type: "recordRefund", ...event.order.refund, request_id };
    default:
      return { type: "applyDeadlines", settings: await readSettings(container) };
  }
}

/** Does to a sample order what the owner, or the passing of time, would. */
export async function befall(
  container: MedusaContainer,
  reference: string | undefined,
  event: Event,
): Promise<void> {
  const action = await actionOf(container, reference, event);
  if (action) await changeOrder(container, reference, action);
}
