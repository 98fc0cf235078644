import {
  isRepeatedRefund,
  payfastReceiptFor,
  type RefundRequest,
} from "@lbl/domain/money/refunding";
import type { Refund } from "@lbl/domain/money/records";
import { checkReturns } from "@lbl/domain/money/returning";
import type { Order } from "@lbl/domain/order/order";
import { refundRequestOf } from "@lbl/domain/order/requests";
import { formatRand, toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { type PayfastAccount, payfastAccount } from "../../clients/payfast/account";
import { PAYFAST_TIMEOUT_MS, queryRefund, requestRefund } from "../../clients/payfast/api";
import { readClock } from "../../runtime/clock";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { isSampleOrder } from "../demo/sample-business";
import { changeOrder } from "../order/change-order";
import { findOrder } from "../order/orders";

const BY_HAND = "Refund it in PayFast's dashboard or from your bank, then record it here.";

/** Only this long after a request does "PayFast shows no refund" mean that there will be none. */
const SETTLED_AFTER_MS = 4 * PAYFAST_TIMEOUT_MS;

function requireAccount(): PayfastAccount {
  const account = payfastAccount();
  if (!account) throw new ShopError("not_allowed", `PayFast is not set up. ${BY_HAND}`);
  return account;
}

function unconfirmedRefund(order: Order): Refund | undefined {
  return order.refunds.find((refund) => refund.state === "unconfirmed");
}

/** Finds out what became of a refund that got no answer, from what PayFast can still refund. */
export async function checkPayfastRefund(
  container: MedusaContainer,
  reference?: string,
): Promise<Order> {
  const order = await findOrder(container, reference);
  const refund = unconfirmedRefund(order);
  const receipt = order.receipts.find(({ id }) => id === refund?.receipt_id);
  if (!refund || !receipt) return order;

  const { availableCents, unavailable, why } = await queryRefund(
    requireAccount(),
    receipt.source_id,
  );
  // This nought says that PayFast will not refund now, and not that it has.
  if (unavailable && availableCents === 0) {
    throw new ShopError(
      "not_allowed",
      `PayFast cannot say what became of the last refund.${why} Check again later.`,
    );
  }
  const wentThrough = availableCents <= (refund.refundable_before_cents ?? 0) - refund.cents;
  if (!wentThrough && Date.now() - Date.parse(refund.at) < SETTLED_AFTER_MS) {
    throw new ShopError(
      "not_allowed",
      "PayFast does not show the last refund yet. Check again in a minute.",
    );
  }
  const state = wentThrough ? "done" : "failed";
  return changeOrder(container, reference, {
    type: "settlePayfastRefund",
    refund_id: refund.id,
    state,
  });
}

export async function refundThroughPayfast(
  container: MedusaContainer,
  reference: string | undefined,
  request: RefundRequest,
): Promise<Order> {
  const account = requireAccount();
  const before = await findOrder(container, reference);
  if (!account.isPracticeApi && (await isSampleOrder(container, before))) {
    const advice = "Record the refund by hand, or place an order of your own to try it.";
    throw new ShopError("not_allowed", `PayFast is never asked about a sample order. ${advice}`);
  }
  const earlier = unconfirmedRefund(before);
  const order = await checkPayfastRefund(container, reference);
  const sent = refundRequestOf(order, "payfast", request);
  if ((await findRepeat(container, sent.request)) || isRepeatedRefund(order, request)) return order;
  // A try that timed out and turns out to have paid is what the owner is now trying again.
  const earlierPaid = order.refunds.some(
    ({ id, state, cents }) => id === earlier?.id && state === "done" && cents === request.cents,
  );
  if (earlierPaid) {
    const database = container.resolve(ContainerRegistrationKeys.PG_CONNECTION);
    await recordRequest(database, sent.request, sent.outcome);
    return order;
  }

  checkReturns(order, request.returned ?? []);
  const receipt = payfastReceiptFor(order, request.cents);
  const terms = await queryRefund(account, receipt.source_id);
  if (terms.unavailable) {
    throw new ShopError(
      "not_allowed",
      `PayFast cannot refund this payment.${terms.why} ${BY_HAND}`,
    );
  }
  if (request.cents > terms.availableCents) {
    const available = formatRand(toRand(terms.availableCents));
    throw new ShopError(
      "not_allowed",
      `PayFast can refund only ${available} of this payment.${terms.why} ${BY_HAND}`,
    );
  }
  if (!(request.cents === receipt.cents ? terms.fullToSource : terms.partToSource)) {
    throw new ShopError(
      "not_allowed",
      `PayFast cannot send this back the way it came.${terms.why} ${BY_HAND}`,
    );
  }

  const refund_id = readClock().newId();
  const begun = await changeOrder(container, reference, {
    type: "beginPayfastRefund",
    ...request,
    refund_id,
    receipt_id: receipt.id,
    refundable_before_cents: terms.availableCents,
  });
  // Of two taps at once, only the one whose refund was written asks PayFast.
  if (unconfirmedRefund(begun)?.id !== refund_id) return begun;

  const { refused } = await requestRefund(account, receipt.source_id, request).catch(
    (cause: unknown) => {
      const advice = "It may have gone through. Check it on the order before trying again.";
      throw new ShopError("service_failed", `PayFast did not answer the refund. ${advice}`, {
        cause,
      });
    },
  );
  const state = refused === null ? "done" : "failed";
  const settled = await changeOrder(container, reference, {
    type: "settlePayfastRefund",
    refund_id,
    state,
  });
  if (refused !== null)
    throw new ShopError("service_failed", `PayFast refused: ${refused}. ${BY_HAND}`);
  return settled;
}
