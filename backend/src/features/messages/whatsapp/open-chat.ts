import { messagesFor } from "@lbl/domain/messages/order-messages";
import { correctionSentence } from "@lbl/domain/messages/waybill-correction";
import { chatText } from "@lbl/domain/messages/whatsapp-chat";
import { liveHistory, type Order } from "@lbl/domain/order/order";
import { newsOf } from "@lbl/domain/order/progress";
import { statusLabel } from "@lbl/domain/order/status";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import type { MedusaContainer } from "@medusajs/framework/types";
import { enqueue, withdraw } from "../../../modules/outbox/queue";
import { poolOf } from "../../../runtime/database";
import { findCorrection } from "../waybill-correction";
import { readWhatsapp } from "./set-up";

/** Logs that the owner is telling the buyer of the order's status, and gives the chat's link. */
export async function openChat(container: MedusaContainer, order: Order): Promise<string> {
  const { reference, customer } = order;
  const entry = liveHistory(order).at(-1);
  const update = chatText(order, await readWhatsapp(container));
  if (!entry || !update) return whatsappLink(customer.phone);

  const news = newsOf(entry);
  const correction = await findCorrection(container, reference, "whatsapp", news);
  const text = correction ? `${correctionSentence(correction)}\n${update}` : update;
  // The buyer need not hear it twice.
  const automatic = messagesFor(order, news).filter(({ channel }) => channel === "whatsapp");
  await withdraw(
    poolOf(container),
    "key",
    automatic.map(({ key }) => key),
  );
  await enqueue(poolOf(container), [
    {
      key: `${reference}:opened:${entry.id}`,
      reference,
      channel: "whatsapp",
      audience: "buyer",
      news,
      state: "opened",
      recipient: customer.phone,
      subject: statusLabel(order.status, order.delivery.method),
      text,
    },
  ]);
  return whatsappLink(customer.phone, text);
}
