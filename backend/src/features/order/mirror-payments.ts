import type { Receipt } from "@lbl/domain/money/records";
import { liveReceipts } from "@lbl/domain/money/standing";
import type { Order } from "@lbl/domain/order/order";
import { CURRENCY, toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer, PaymentSessionDTO } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { generated } from "../../medusa/generated-methods";
import { providerId } from "../../providers/provider-id";
import { amountToCollect, isPaidAtOnce, waitingSession } from "../../workflows/waiting-session";

/**
 * Makes Medusa's payment records say what the receipts and refunds say. Each part looks at what is
 * there and adds or removes the difference, so it can be cut short anywhere and run again.
 */

function listSessions(container: MedusaContainer, order: Order): Promise<PaymentSessionDTO[]> {
  return container
    .resolve(Modules.PAYMENT)
    .listPaymentSessions(
      { payment_collection_id: order.payment_collection_id },
      { relations: ["payment", "payment.captures", "payment.refunds"] },
    );
}

async function removeSession(
  container: MedusaContainer,
  session: PaymentSessionDTO,
): Promise<void> {
  const payments = container.resolve(Modules.PAYMENT);
  if (session.payment) {
    await payments.deleteCaptures(session.payment.captures?.map(({ id }) => id) ?? []);
    await generated(payments).deletePayments(session.payment.id);
  }
  await payments.deletePaymentSession(session.id);
}

async function mirrorReceipt(
  container: MedusaContainer,
  order: Order,
  receipt: Receipt,
  known: PaymentSessionDTO | undefined,
): Promise<void> {
  const payments = container.resolve(Modules.PAYMENT);
  const session =
    known ??
    (await payments.createPaymentSession(order.payment_collection_id, {
      provider_id: providerId(receipt.method),
      currency_code: CURRENCY,
      amount: toRand(receipt.cents),
      data: {},
      metadata: { receipt_id: receipt.id },
    }));
  const payment =
    session.payment ??
    (await payments.authorizePaymentSession(session.id, { receipt_id: receipt.id }));
  if (!payment)
    throw new MedusaError(
      MedusaError.Types.UNEXPECTED_STATE,
      `The provider did not authorize receipt ${receipt.id}`,
    );

  for (const { id, receipt_id, state, cents, reason } of order.refunds) {
    if (receipt_id !== receipt.id || state !== "done") continue;
    // Medusa makes one refund for a key, however often it is asked.
    const refund = { amount: toRand(cents), note: reason, idempotency_key: id };
    await payments.refundPayment({ ...refund, payment_id: payment.id });
  }
}

/** An order's paid and refunded totals come from its transactions, one for each capture and refund. */
async function mirrorTransactions(container: MedusaContainer, order: Order): Promise<void> {
  const orders = container.resolve(Modules.ORDER);
  const order_id = order.medusa_order_id;
  const entry = (reference: string, reference_id: string, amount: number) => ({
    order_id,
    currency_code: CURRENCY,
    reference,
    reference_id,
    amount,
  });
  const wanted = (await listSessions(container, order)).flatMap(({ payment }) => [
    ...(payment?.captures ?? []).map(({ id, amount }) => entry("capture", id, Number(amount))),
    ...(payment?.refunds ?? []).map(({ id, amount }) => entry("refund", id, -Number(amount))),
  ]);
  const present = await orders.listOrderTransactions(
    { order_id },
    { select: ["id", "reference_id"] },
  );
  const isIn = (
    list: { reference_id: string }[],
    { reference_id }: { reference_id: string },
  ): boolean => list.some((other) => other.reference_id === reference_id);

  const extra = present.filter((transaction) => !isIn(wanted, transaction));
  if (extra.length > 0) await orders.deleteOrderTransactions(extra.map(({ id }) => id));
  const missing = wanted.filter((transaction) => !isIn(present, transaction));
  if (missing.length > 0) await orders.addOrderTransactions(missing);
}

export async function mirrorPayments(container: MedusaContainer, order: Order): Promise<void> {
  const receipts = liveReceipts(order);
  const sessions = await listSessions(container, order);
  const sessionOf = ({ id }: Receipt): PaymentSessionDTO | undefined =>
    sessions.find((session) => session.metadata?.receipt_id === id);
  const amount = amountToCollect(order);
  const waiting = sessions.find(
    (session) =>
      !session.metadata?.receipt_id &&
      session.provider_id === providerId(order.payment_method) &&
      Number(session.amount) === amount,
  );
  const payments = container.resolve(Modules.PAYMENT);
  if (order.charges.length > 0)
    await payments.updatePaymentCollections(order.payment_collection_id, { amount });

  const kept = new Set([waiting, ...receipts.map(sessionOf)]);
  for (const session of sessions) if (!kept.has(session)) await removeSession(container, session);
  for (const receipt of receipts)
    await mirrorReceipt(container, order, receipt, sessionOf(receipt));
  await mirrorTransactions(container, order);

  if (sessions.length === 0 && isPaidAtOnce(order)) return;
  const { id } =
    waiting ??
    (await payments.createPaymentSession(order.payment_collection_id, waitingSession(order)));
  // Medusa works the collection's status out afresh at each authorizing, even one that is "still waiting".
  const hasAuthorized = receipts.some((receipt) => !sessionOf(receipt)?.payment);
  if (!hasAuthorized) await payments.authorizePaymentSession(id, {});
}
