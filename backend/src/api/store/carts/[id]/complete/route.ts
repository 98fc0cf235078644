import { PAYMENT_METHODS } from "@lbl/domain/money/payment-method";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { placeCart } from "../../../../../features/checkout/place-cart";
import { paymentFor } from "../../../../../features/money/payment";
import { readSettings } from "../../../../../features/platform/settings";
import { queryRows } from "../../../../../medusa/query";
import { providerId } from "../../../../../providers/provider-id";

interface CartWithSessions {
  payment_collection?: { payment_sessions: { provider_id: string; created_at: Date }[] } | null;
}

async function latestProvider(req: MedusaRequest, cartId: string): Promise<string | undefined> {
  const sessions = "payment_collection.payment_sessions";
  const [cart] = await queryRows<CartWithSessions>(req.scope, {
    entity: "cart",
    fields: [`${sessions}.provider_id`, `${sessions}.created_at`],
    filters: { id: cartId },
  });
  return cart?.payment_collection?.payment_sessions
    .toSorted((a, b) => Number(a.created_at) - Number(b.created_at))
    .at(-1)?.provider_id;
}

/** Replaces Medusa's route, so that a standard cart is placed by the shop's own workflow. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const cartId = req.params.id ?? "";
  const provider = await latestProvider(req, cartId);
  const order = await placeCart(req.scope, {
    cartId,
    payment_method: PAYMENT_METHODS.find((method) => providerId(method) === provider) ?? null,
    whatsapp_updates: false,
    visitor: { address: req.ip ?? "" },
  });
  const [medusaOrder] = await queryRows(req.scope, {
    entity: "order",
    fields: req.queryConfig.fields,
    filters: { id: order.medusa_order_id },
  });
  res.json({
    type: "order",
    order: medusaOrder,
    reference: order.reference,
    key: order.key,
    payment: paymentFor(order, await readSettings(req.scope)),
  });
}
