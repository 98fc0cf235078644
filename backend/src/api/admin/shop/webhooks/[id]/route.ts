import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { removeEndpoint } from "../../../../../features/messages/webhooks/change-endpoints";

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await removeEndpoint(req.scope, id);
  res.json({ id, deleted: true });
}
