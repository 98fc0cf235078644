import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readLineSources } from "../../../../../../queries/line-sources";
import { findOrder } from "../../../../../../queries/orders";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { lines } = await findOrder(req.scope, req.params.reference);
  res.json({ lines: await readLineSources(req.scope, lines) });
}
