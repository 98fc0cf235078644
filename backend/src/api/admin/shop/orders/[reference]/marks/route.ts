import { parseInput } from "@lbl/domain/values/parse";
import { markRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";
import { markOrderJob } from "../../../../../../features/workshop/mark-job";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await markOrderJob(
    req.scope,
    req.params.reference,
    parseInput(markRequest, req.body),
  );
  res.json(await ownerOrderReply(req.scope, order));
}
