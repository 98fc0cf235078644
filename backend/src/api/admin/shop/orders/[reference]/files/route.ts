import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOrder } from "../../../../../../features/order/orders";
import { readLineSources } from "../../../../../../features/workshop/line-sources";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { lines } = await findOrder(req.scope, req.params.reference);
  res.json({ lines: await readLineSources(req.scope, lines) });
}
