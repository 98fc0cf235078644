import { findReceipt } from "@lbl/domain/money/paying";
import type { CreditToRecord } from "@lbl/domain/statement/assign";
import type { ConfirmFields } from "@lbl/domain/statement/schemas";
import type { Credit } from "@lbl/domain/statement/statement";
import { formatRand, toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { recordRequest } from "../../runtime/requests";
import { changeOrders, type Plan, type Step } from "../order/change-order";
import { findOrder } from "../order/orders";
import { inThread } from "./in-thread";
import { ordersForCredits } from "./statement";

const MOST_NAMED = 5;

function describeConfirmed(lines: { cents?: number; reference: string }[]): string {
  const named = lines
    .slice(0, MOST_NAMED)
    .map(({ cents = 0, reference }) => `${formatRand(toRand(cents))} for ${reference}`);
  const more = lines.length > MOST_NAMED ? ` and ${lines.length - MOST_NAMED} more` : "";
  return `You confirmed ${named.join(", ")}${more}.`;
}

async function planCredit(
  container: MedusaContainer,
  { order, credit, movedFrom }: CreditToRecord,
): Promise<Plan> {
  const record: Step = [
    await findOrder(container, order.reference),
    { type: "recordCredit", ...credit },
  ];
  if (!movedFrom) return { steps: [record] };
  const from = await findOrder(container, movedFrom.order.reference);
  const { id, voided_at } = findReceipt(from, movedFrom.receipt.id);
  // Another request has moved it meanwhile.
  if (voided_at) return { steps: [[from]] };
  return { steps: [record, [from, { type: "voidReceipt", id }]] };
}

/**
 * A credit has the same id in every import, so one that is cut short or sent twice can be sent again.
 * The request is recorded first, so that it cannot then give a credit to a second order.
 */
export async function confirmCredits(
  container: MedusaContainer,
  credits: Credit[],
  { matches, request_id }: ConfirmFields,
): Promise<void> {
  const orders = await ordersForCredits(container, credits, matches);
  const targets = await inThread("creditsToRecord", credits, orders, matches);
  const body = matches.map(({ index, reference }) => ({ ...credits[index], reference }));
  await recordRequest(
    container.resolve(ContainerRegistrationKeys.PG_CONNECTION),
    { scope: "statement", request_id, body },
    { id: "statement", summary: describeConfirmed(body) },
  );
  for (const target of targets) await changeOrders(container, () => planCredit(container, target));
}
