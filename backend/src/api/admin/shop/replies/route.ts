import { repliesDone, inboxQuery } from "@lbl/domain/messages/inbox-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listInbox } from "../../../../features/messages/whatsapp/inbox";
import { markReplies } from "../../../../features/messages/whatsapp/keep-replies";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listInbox(req.scope, parseInput(inboxQuery, req.query)));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const marks = parseInput(repliesDone, req.body);
  await markReplies(req.scope, marks);
  res.json(marks);
}
