import { saleRequest } from "@lbl/domain/pricing/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { saveSale } from "../../../../features/pricing/change-sales";
import { listSales } from "../../../../features/pricing/sale-prices";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ sales: await listSales(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ sale: await saveSale(req.scope, parseInput(saleRequest, req.body)) });
}
