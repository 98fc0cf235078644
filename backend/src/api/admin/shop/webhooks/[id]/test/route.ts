import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { sendTestEvent } from "../../../../../../features/messages/webhooks/change-endpoints";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await sendTestEvent(req.scope, req.params.id ?? "");
  res.json({ queued: true });
}
