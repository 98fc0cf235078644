import { isStillTrue } from "@lbl/domain/messages/order-messages";
import {
  replyText,
  UPDATE_TEMPLATE,
  updateParameters,
  updateText,
} from "@lbl/domain/messages/whatsapp-update";
import { trackingPath } from "@lbl/domain/order/links";
import { statusLabel } from "@lbl/domain/order/status";
import type { MedusaContainer } from "@medusajs/framework/types";
import { hasCloudApi } from "../../clients/whatsapp/api";
import { publicUrl } from "../../runtime/environment";
import { lookUpOrder } from "../order/orders";
import { readSettings } from "../platform/settings";
import type { OutboxRow } from "./outbox-rows";
import type { OutgoingMessage } from "./outgoing-message";
import { findCorrection } from "./waybill-correction";

/** Null when it may not be sent: the shop has no keys, or the buyer has said STOP since. */
export async function outgoingWhatsapp(
  container: MedusaContainer,
  { id, news, reference, failed_ids }: OutboxRow,
): Promise<OutgoingMessage | null> {
  const order = hasCloudApi() && (await lookUpOrder(container, reference ?? ""));
  if (!order) return null;
  const to = order.customer.phone;
  const link = publicUrl(trackingPath(order.reference));
  const facts = { order, link, shop: await readSettings(container) };

  if (news.kind === "status_asked" || news.kind === "updates_stopped") {
    const content = { subject: "Automatic answer", text: replyText(news, facts) };
    return { to, content, sending: { provider_data: { message_id: id } } };
  }
  if (news.kind !== "status_changed" || !order.whatsapp_updates || !isStillTrue(order, news)) {
    return null;
  }
  // Meta's report of a failure can come after a later update has gone, which this must not follow.
  if (failed_ids && news.status !== order.status) return null;
  const correction = await findCorrection(container, order.reference, "whatsapp", news);
  const parameters = updateParameters(facts, news, correction);
  return {
    to,
    content: {
      subject: statusLabel(news.status, order.delivery.method),
      text: updateText(parameters),
    },
    sending: { template: UPDATE_TEMPLATE.name, provider_data: { message_id: id, parameters } },
  };
}
