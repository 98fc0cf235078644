import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOrder } from "../../../../../../queries/orders";
import { openChat } from "../../../../../../workflows/whatsapp/open-chat";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ url: await openChat(req.scope, await findOrder(req.scope, req.params.reference)) });
}
