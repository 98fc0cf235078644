import { ownerOrderRequest } from "@lbl/domain/order/owner-requests";
import { orderListQuery } from "@lbl/domain/order/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { placeOwnerOrder } from "../../../../features/checkout/place-owner-order";
import { listOwnerOrders } from "../../../../features/order/order-list";
import { ownerOrderReply } from "../../../../features/order/owner-order";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await listOwnerOrders(req.scope, parseInput(orderListQuery, req.query)));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await placeOwnerOrder(req.scope, parseInput(ownerOrderRequest, req.body));
  res.json(await ownerOrderReply(req.scope, order));
}
