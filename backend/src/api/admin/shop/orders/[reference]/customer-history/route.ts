import { historyQuery } from "@lbl/domain/customer/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readHistory } from "../../../../../../features/customer/history";
import { findOrder } from "../../../../../../features/order/orders";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const page = parseInput(historyQuery, req.query);
  const order = await findOrder(req.scope, req.params.reference);
  res.json({ history: await readHistory(req.scope, order, page) });
}
