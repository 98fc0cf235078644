import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { deleteQuote } from "../../../../../features/quote/erase-quotes";
import { findQuote } from "../../../../../features/quote/quotes";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ quote: await findQuote(req.scope, req.params.id) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { id } = await findQuote(req.scope, req.params.id);
  await deleteQuote(req.scope, id);
  res.json({ id, deleted: true });
}
