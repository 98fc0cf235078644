import { acceptRequest } from "@lbl/domain/quotation/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { placedOrderReply } from "../../../../../features/money/payment";
import { acceptQuotation } from "../../../../../features/quotation/accept-quotation";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await acceptQuotation(
    req.scope,
    req.params.id,
    parseInput(acceptRequest, req.body),
  );
  res.json(await placedOrderReply(req.scope, order));
}
