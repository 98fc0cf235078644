import { parseInput } from "@lbl/domain/values/parse";
import { stockMarkRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { markStockJob, showStockJob } from "../../../../../../features/workshop/stock-jobs";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const job = await markStockJob(req.scope, req.params.id, parseInput(stockMarkRequest, req.body));
  res.json({ job: showStockJob(job) });
}
