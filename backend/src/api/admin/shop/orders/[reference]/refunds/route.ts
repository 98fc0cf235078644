import { refundRequest } from "@lbl/domain/money/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { refundThroughPayfast } from "../../../../../../features/money/refund";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { method, amount, ...given } = parseInput(refundRequest, req.body);
  const request = { ...given, cents: toCents(amount) };
  const order =
    method === "payfast"
      ? await refundThroughPayfast(req.scope, req.params.reference, request)
      : await changeOrder(req.scope, req.params.reference, {
          type: "recordRefund",
          method,
          ...request,
        });
  res.json(await ownerOrderReply(req.scope, order));
}
