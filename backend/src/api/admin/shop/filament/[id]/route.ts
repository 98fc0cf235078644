import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { stopCounting } from "../../../../../features/workshop/filament";

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await stopCounting(req.scope, id);
  res.json({ id, deleted: true });
}
