import { detailsRequest } from "@lbl/domain/order/owner-requests";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { correctDetails } from "../../../../../../features/order/edit-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await correctDetails(
    req.scope,
    req.params.reference,
    parseInput(detailsRequest, req.body),
  );
  res.json(await ownerOrderReply(req.scope, order));
}
