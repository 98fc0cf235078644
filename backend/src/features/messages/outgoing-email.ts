import { picturePath } from "@lbl/domain/catalog/picture-path";
import { buyerLetter } from "@lbl/domain/messages/buyer-letters";
import { layOut, type Letter } from "@lbl/domain/messages/email-layout";
import { heldNoticeLetter } from "@lbl/domain/messages/held-notice";
import { inboxLetter } from "@lbl/domain/messages/inbox";
import { isStillTrue } from "@lbl/domain/messages/order-messages";
import { alertLetter, newOrderLetter } from "@lbl/domain/messages/owner-letters";
import { orderLinksLetter } from "@lbl/domain/messages/order-links-letter";
import { reviewLetter } from "@lbl/domain/messages/review-letter";
import { orderPath } from "@lbl/domain/order/links";
import type { Settings } from "@lbl/domain/platform/settings";
import { isQuoteNews } from "@lbl/domain/quote/news";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { environment, publicUrl } from "../../runtime/environment";
import { noticeConcerns } from "../money/money-concerns";
import { bankTransferFor } from "../money/payment";
import { logoName } from "../content/website";
import { listOwnerReviews } from "../review/reviews";
import { ordersToLink } from "../tracking/order-links";
import { lookUpOrder } from "../order/orders";
import { readSettings } from "../platform/settings";
import { payBy } from "../tracking/tracking";
import { attachmentsFor } from "./attachments";
import type { OutboxRow } from "./outbox-rows";
import type { OutgoingMessage } from "./outgoing-message";
import { writeQuoteLetter } from "./quote-letter";
import { findCorrection } from "./waybill-correction";
import { lookUpReply } from "./whatsapp/inbox";

const RESET_LINK_LIFE_MS = 15 * 60_000;

interface Addressed {
  to: string;
  letter: Letter;
  replyTo?: string;
}

async function loginAddresses(container: MedusaContainer): Promise<string> {
  const users = await container.resolve(Modules.USER).listUsers({}, { select: ["email"] });
  return users.map(({ email }) => email).join(", ");
}

async function write(
  container: MedusaContainer,
  { news, reference, audience, created_at }: OutboxRow,
  shop: Settings,
): Promise<Addressed | null> {
  const dashboard = publicUrl("/app");
  if (news.kind === "password_reset") {
    const expired = Date.now() - created_at.getTime() > RESET_LINK_LIFE_MS;
    return expired ? null : { to: news.email, letter: alertLetter(news, dashboard) };
  }
  if (news.kind === "bank_details_changed" || news.kind === "backups_failing") {
    // Not the shop's own address, which whoever changed the account can change with it.
    return { to: await loginAddresses(container), letter: alertLetter(news, dashboard) };
  }
  if (news.kind === "status_asked" || news.kind === "updates_stopped") return null;

  const ownersAddress = async (): Promise<string> => shop.email ?? loginAddresses(container);
  if (news.kind === "whatsapp_received") {
    const reply = await lookUpReply(container, news.message_id);
    return reply ? { to: await ownersAddress(), letter: inboxLetter(reply, dashboard) } : null;
  }
  if (news.kind === "notice_held") {
    const [held] = await noticeConcerns(container, { id: news.notice_id, state: "held" });
    return held ? { to: await ownersAddress(), letter: heldNoticeLetter(held, dashboard) } : null;
  }
  if (news.kind === "review_written") {
    const [review] = (
      await listOwnerReviews(container, { id: news.review_id, limit: 1, offset: 0 })
    ).reviews;
    return review ? { to: await ownersAddress(), letter: reviewLetter(review, dashboard) } : null;
  }
  const addressed = async (letter: Letter, customer: string): Promise<Addressed> =>
    audience === "owner"
      ? { to: await ownersAddress(), letter, replyTo: customer || undefined }
      : { to: customer, letter, replyTo: shop.email ?? undefined };
  if (isQuoteNews(news)) {
    const written = await writeQuoteLetter(container, news, audience);
    return written && addressed(written.letter, written.visitor);
  }

  const order = await lookUpOrder(container, reference ?? "");
  if (news.kind === "orders_asked") {
    const [newest, ...older] = await ordersToLink(container, order?.customer.email);
    if (!newest) return null;
    return addressed(
      orderLinksLetter([newest, ...older], (one) => publicUrl(orderPath(one))),
      newest.customer.email,
    );
  }
  if (!order || !isStillTrue(order, news)) return null;
  if (audience === "owner") {
    return addressed(newOrderLetter(order, shop, dashboard), order.customer.email);
  }
  if (!order.customer.email) return null;
  const letter = buyerLetter(news, {
    order,
    shop,
    url: publicUrl(orderPath(order)),
    bankTransfer: bankTransferFor(order, shop),
    payBy: payBy(order, shop),
    correction: await findCorrection(container, order.reference, "email", news),
  });
  return addressed(letter, order.customer.email);
}

/** Null when there is no longer anything to say. */
export async function outgoingEmail(
  container: MedusaContainer,
  row: OutboxRow,
): Promise<OutgoingMessage | null> {
  const shop = await readSettings(container);
  const written = await write(container, row, shop);
  if (!written) return null;
  const logo = await logoName(container);
  const provider_data = { sender_name: shop.name, reply_to: written.replyTo, message_id: row.id };
  return {
    to: written.to,
    content: layOut(written.letter, shop, logo && publicUrl(picturePath(logo, "logo.png"))),
    sending: environment().SMTP_URL
      ? { from: shop.email, provider_data, attachments: await attachmentsFor(container, row) }
      : null,
    secret: row.news.kind === "password_reset",
  };
}
