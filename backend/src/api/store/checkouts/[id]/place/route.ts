import { placeRequest } from "@lbl/domain/checkout/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { placeCart } from "../../../../../features/checkout/place-cart";
import { placedOrderReply } from "../../../../../features/money/payment";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { earlier_order_keys, ...choices } = parseInput(placeRequest, req.body);
  const order = await placeCart(req.scope, {
    ...choices,
    cartId: req.params.id ?? "",
    visitor: { address: req.ip ?? "", earlier_order_keys },
  });
  res.json(await placedOrderReply(req.scope, order));
}
