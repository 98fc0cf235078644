import { quotationQuery } from "@lbl/domain/quotation/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { showQuotation } from "../../../../features/quotation/quotations";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const access = { ...parseInput(quotationQuery, req.query), id: req.params.id };
  res.set("Cache-Control", "no-store").json({ quotation: await showQuotation(req.scope, access) });
}
