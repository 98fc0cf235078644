import { orderListQuery } from "@lbl/domain/order/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listOwnerOrders } from "../../../../features/order/order-list";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listOwnerOrders(req.scope, parseInput(orderListQuery, req.query)));
}
