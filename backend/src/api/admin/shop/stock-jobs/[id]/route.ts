import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { dropStockJob } from "../../../../../features/workshop/stock-jobs";

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await dropStockJob(req.scope, id);
  res.json({ id, deleted: true });
}
