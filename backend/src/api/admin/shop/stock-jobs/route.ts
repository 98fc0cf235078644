import { parseInput } from "@lbl/domain/values/parse";
import { stockJobRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { queueForStock, showStockJob } from "../../../../features/workshop/stock-jobs";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const job = await queueForStock(req.scope, parseInput(stockJobRequest, req.body));
  res.json({ job: showStockJob(job) });
}
