import { saleRequest } from "@lbl/domain/pricing/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { deleteSale, saveSale } from "../../../../../features/pricing/change-sales";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ sale: await saveSale(req.scope, parseInput(saleRequest, req.body), req.params.id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ id: await deleteSale(req.scope, req.params.id), deleted: true });
}
