import {
  asksToStop,
  possibleReferences,
  STATES_BEFORE,
  type WhatsappReply,
} from "@lbl/domain/messages/whatsapp-update";
import type { MedusaContainer } from "@medusajs/framework/types";
import { explainError } from "../../clients/whatsapp";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { DeliveryReport, IncomingText } from "../../providers/whatsapp/webhook";
import { announce } from "../../runtime/announcements";
import { changeOrder } from "../order/change-order";
import { addMessage, moveMessages } from "../outbox/outbox-rows";

/** Our own id comes back too, so a report finds a message whose sending was never answered. */
export async function recordReport(
  container: MedusaContainer,
  { id, status, biz_opaque_callback_data, errors: [failure] }: DeliveryReport,
): Promise<void> {
  const where = biz_opaque_callback_data ? { id: biz_opaque_callback_data } : { external_id: id };
  const error = status === "failed" ? explainError(failure?.code ?? 1).reason : null;
  await moveMessages(container, where, STATES_BEFORE[status], {
    state: status,
    external_id: id,
    error,
  });
}

/** Answers STOP, and a reference from that order's own number. Anything else is for the owner. */
export async function answerText(
  container: MedusaContainer,
  { id, from, text }: IncomingText,
): Promise<void> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const key = `answer:${id}`;
  if ((await shopOrders.listOutboxMessages({ key }, { select: ["id"] })).length > 0) return;

  const stop = asksToStop(text.body);
  const about = stop ? {} : { reference: possibleReferences(text.body), listed: true };
  const orders = await shopOrders.listOrders({ phone: `+${from}`, ...about });
  const [first] = orders;
  if (!first) return;
  for (const { reference } of stop ? orders : []) {
    await changeOrder(container, reference, { type: "stopWhatsappUpdates" });
  }
  const news: WhatsappReply = { kind: stop ? "updates_stopped" : "status_asked" };
  const { reference } = first;
  await addMessage(container, { key, reference, channel: "whatsapp", audience: "buyer", news });
  await announce(container, "outbox");
}
