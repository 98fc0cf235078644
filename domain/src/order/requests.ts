import { ledgerOf } from "../money/ledger.ts";
import type { Refund } from "../money/records.ts";
import type { RefundRequest } from "../money/refunding.ts";
import { formatCents } from "../values/rand.ts";
import type { Outcome, SentRequest } from "../values/sent-request.ts";
import type { OrderAction } from "./actions.ts";
import type { Order } from "./order.ts";

export interface OrderRequest {
  request: SentRequest;
  outcome: Outcome;
}

function markRequest(
  { id, reference }: Order,
  request_id: string | undefined,
  body: object,
  summary: string,
): OrderRequest {
  return { request: { scope: `paid ${reference}`, request_id, body }, outcome: { id, summary } };
}

export function refundRequestOf(
  { id, reference, refunds }: Order,
  method: Refund["method"],
  { request_id, cents, reason, returned }: RefundRequest,
): OrderRequest {
  // A try that PayFast did not pay leaves the id free for another.
  const failed = refunds.filter((one) => one.request_id === request_id && one.state === "failed");
  const how = method === "payfast" ? "sent to PayFast" : "recorded";
  return {
    request: {
      scope: `refund ${reference} ${failed.length}`,
      request_id,
      body: { method, cents, reason, ...(returned?.length && { returned }) },
    },
    outcome: { id, summary: `A refund of ${formatCents(cents)} on ${reference} was ${how}.` },
  };
}

/** For the actions that take a `request_id`, with the order as it is before them. */
export function requestOf(order: Order, action: OrderAction): OrderRequest | undefined {
  const { reference } = order;
  if (action.type === "addNote") {
    const { request_id, text } = action;
    const outcome = { id: order.id, summary: `Your earlier note on ${reference} was saved.` };
    return { request: { scope: `note ${reference}`, request_id, body: { text } }, outcome };
  }
  if (action.type === "recordRefund")
    return refundRequestOf(order, action.method ?? "by_hand", action);
  if (action.type === "beginPayfastRefund") return refundRequestOf(order, "payfast", action);
  if (action.type === "recordOwnerReceipt") {
    const { request_id, cents, method } = action;
    const summary = `A payment of ${formatCents(cents ?? ledgerOf(order).due)} on ${reference} was recorded.`;
    return markRequest(
      order,
      request_id,
      { paid: true, cents, ...(method && { method }) },
      summary,
    );
  }
  if (action.type !== "voidOwnerReceipts") return undefined;
  const summary = `The payments marked on ${reference} were undone.`;
  return markRequest(order, action.request_id, { paid: false }, summary);
}
