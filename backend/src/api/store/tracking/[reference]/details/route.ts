import { completeRequest } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { completeOrder } from "../../../../../features/tracking/completion";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const request = parseInput(completeRequest, req.body);
  res.json({ payment: await completeOrder(req.scope, req.params.reference, request) });
}
