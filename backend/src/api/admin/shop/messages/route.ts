import { messageListQuery } from "@lbl/domain/api/owner-messages";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMessages } from "../../../../queries/messages";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listMessages(req.scope, parseInput(messageListQuery, req.query)));
}
