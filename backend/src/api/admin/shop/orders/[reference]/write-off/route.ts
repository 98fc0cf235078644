import { settlingRequest } from "@lbl/domain/money/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import { toCents } from "@lbl/domain/values/rand";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { amount } = parseInput(settlingRequest, req.body ?? {});
  const seen = amount && toCents(amount);
  const order = await changeOrder(req.scope, req.params.reference, { type: "writeOff", seen });
  res.json(await ownerOrderReply(req.scope, order));
}
