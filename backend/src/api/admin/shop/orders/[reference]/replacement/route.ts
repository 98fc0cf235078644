import { replacementRequest } from "@lbl/domain/order/owner-requests";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { placeReplacement } from "../../../../../../features/checkout/place-replacement";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(replacementRequest, req.body);
  const order = await placeReplacement(req.scope, req.params.reference, request);
  res.json(await ownerOrderReply(req.scope, order));
}
