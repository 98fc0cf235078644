import {
  asksToStop,
  possibleReferences,
  STATES_BEFORE,
  type WhatsappReply,
} from "@lbl/domain/messages/whatsapp-update";
import type { Order } from "@lbl/domain/order/order";
import { parseBareReference } from "@lbl/domain/values/reference";
import type { MedusaContainer } from "@medusajs/framework/types";
import { explainError } from "../../../clients/whatsapp/api";
import type { IncomingMessage } from "../../../clients/whatsapp/incoming";
import type { DeliveryReport } from "../../../clients/whatsapp/webhook";
import { OUTBOX_MODULE } from "../../../modules/outbox";
import { enqueue } from "../../../modules/outbox/queue";
import { poolOf } from "../../../runtime/database";
import { changeOrder } from "../../order/change-order";
import { afterFailure, moveMessages, moveUnlessFailed } from "../outbox-rows";
import { passToOwner } from "./keep-replies";
import { listOrders } from "../../order/orders";

/** Our own id comes back too, so a report finds a message whose sending was never answered. */
export async function recordReport(
  container: MedusaContainer,
  { id, status, biz_opaque_callback_data, errors: [failure] }: DeliveryReport,
): Promise<void> {
  const where = biz_opaque_callback_data ? { id: biz_opaque_callback_data } : { external_id: id };
  const from = STATES_BEFORE[status];
  if (status !== "failed") {
    const move = status === "sent" ? moveUnlessFailed : moveMessages;
    await move(container, where, from, { state: status, external_id: id, error: null });
    return;
  }
  const [row] = await container.resolve(OUTBOX_MODULE).listOutboxMessages(where);
  if (!row) return;
  await moveUnlessFailed(container, where, from, {
    ...afterFailure(row, explainError(failure?.code ?? 1)),
    external_id: id,
    failed_ids: [...(row.failed_ids ?? []), id],
  });
}

async function answer(
  container: MedusaContainer,
  key: string,
  { reference }: Order,
  news: WhatsappReply,
): Promise<void> {
  await enqueue(poolOf(container), [
    { key, reference, channel: "whatsapp", audience: "buyer", news },
  ]);
}

/** Answers STOP, and a reference from that order's own number. Whatever says more is for the owner. */
export async function receiveMessage(
  container: MedusaContainer,
  message: IncomingMessage,
): Promise<void> {
  const { id, sender: phone, text } = message;
  const outbox = container.resolve(OUTBOX_MODULE);
  const key = `answer:${id}`;
  if ((await outbox.listOutboxMessages({ key }, { select: ["id"] })).length > 0) return;

  const orders = await listOrders(container, { phone }, { order: { placed_at: "DESC" } });
  const [latest] = orders;
  if (latest && asksToStop(text)) {
    for (const { reference } of orders) {
      await changeOrder(container, reference, { type: "stopWhatsappUpdates" });
    }
    await answer(container, key, latest, { kind: "updates_stopped" });
    return;
  }
  const mentioned = possibleReferences(text);
  const named = orders.find(
    ({ reference, removed_at }) => mentioned.includes(reference) && !removed_at,
  );
  const onlyNamesIt = named?.reference === parseBareReference(text);
  if (!onlyNamesIt) await passToOwner(container, message, (named ?? latest)?.reference ?? null);
  if (named) await answer(container, key, named, { kind: "status_asked" });
}
