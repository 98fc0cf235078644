import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { sendTestAlert } from "../../../../../../../features/alert/change-devices";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await sendTestAlert(req.scope, req.params.id);
  res.json({ queued: true });
}
