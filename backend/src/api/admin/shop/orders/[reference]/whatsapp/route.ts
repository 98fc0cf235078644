import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { openChat } from "../../../../../../features/messages/whatsapp/open-chat";
import { findOrder } from "../../../../../../features/order/orders";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ url: await openChat(req.scope, await findOrder(req.scope, req.params.reference)) });
}
