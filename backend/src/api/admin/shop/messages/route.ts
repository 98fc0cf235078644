import { messageListQuery } from "@lbl/domain/messages/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMessages } from "../../../../features/messages/messages";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listMessages(req.scope, parseInput(messageListQuery, req.query)));
}
