import { join } from "node:path";
import { readPayment, writePayment } from "@lbl/demo/practice-payfast/payments";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { generated } from "../../medusa/generated-methods";
import { LOCKER_MODULE } from "../../modules/locker";
import { OUTBOX_MODULE } from "../../modules/outbox";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { environment, isDemo } from "../../runtime/environment";
import { byAddress, everyId, idsOf, type Person } from "./person";

const MESSAGES = "select id from outbox_message where reference = any(:references)";

const BOOKINGS = "select id from locker_booking where reference = any(:references)";

/** The demo's stand-in for PayFast keeps a copy of each notice. */
async function erasePracticeNotice(paymentId: string): Promise<void> {
  const folder = join(environment().DATA_DIR, "practice-payments");
  const payment = await readPayment(folder, paymentId);
  if (payment) await writePayment(folder, paymentId, { ...payment, notice: "" });
}

/** A notice's figures stay. Its body repeats the buyer's name and address, also when it paid no order. */
async function eraseNotices(container: MedusaContainer, { email, orders }: Person): Promise<void> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const references = orders.map(({ reference }) => reference);
  const notices = await shopOrders.listPayfastNotices({
    $or: [{ reference: references }, { state: ["unmatched", "invalid", "noted", "held"] }],
  });
  for (const { id, reference, payment_id, body } of notices) {
    const payer = new URLSearchParams(body).get("email_address")?.toLowerCase();
    if (!references.includes(reference) && payer !== email) continue;
    if (isDemo()) await erasePracticeNotice(payment_id);
    await shopOrders.updatePayfastNotices({ id, body: "" });
  }
}

/** Medusa's own note of each message that was sent. */
async function eraseNotifications(
  container: MedusaContainer,
  person: Person,
  messageIds: string[],
): Promise<void> {
  const { email, orders } = person;
  const ids = await everyId(container, "notification", {
    $or: [
      ...byAddress(person, "to"),
      { to: orders.map(({ customer }) => customer.phone) },
      ...(email ? [{ provider_data: { reply_to: email } }] : []),
      ...messageIds.map((message_id) => ({ provider_data: { message_id } })),
    ],
  });
  await generated(container.resolve(Modules.NOTIFICATION)).deleteNotifications(ids);
}

/** What went to and came from the person, PayFast and the courier. */
export async function eraseCorrespondence(
  container: MedusaContainer,
  person: Person,
): Promise<void> {
  const find = (sql: string): Promise<string[]> => idsOf(container, person, sql);
  const messageIds = await find(MESSAGES);
  await eraseNotifications(container, person, messageIds);
  await container.resolve(OUTBOX_MODULE).deleteOutboxMessages(messageIds);
  await container.resolve(LOCKER_MODULE).deleteBookings(await find(BOOKINGS));
  await eraseNotices(container, person);
}
