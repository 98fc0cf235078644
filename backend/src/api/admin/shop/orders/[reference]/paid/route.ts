import { paidRequest } from "@lbl/domain/money/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { paid, amount, method, request_id } = parseInput(paidRequest, req.body);
  const order = await changeOrder(
    req.scope,
    req.params.reference,
    paid
      ? { type: "recordOwnerReceipt", cents: amount && toCents(amount), method, request_id }
      : { type: "voidOwnerReceipts", request_id },
  );
  res.json(await ownerOrderReply(req.scope, order));
}
