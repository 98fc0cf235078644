import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { dismissMessage } from "../../../../../features/messages/answer-failure";
import { readMessage } from "../../../../../features/messages/messages";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ message: await readMessage(req.scope, req.params.id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await dismissMessage(req.scope, req.params.id);
  res.json({ message: await readMessage(req.scope, req.params.id) });
}
