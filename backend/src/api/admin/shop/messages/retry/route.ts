import { retryRequest } from "@lbl/domain/messages/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { retryMessages } from "../../../../../features/messages/answer-failure";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await retryMessages(req.scope, parseInput(retryRequest, req.body ?? {}).id);
  res.json({ queued: true });
}
