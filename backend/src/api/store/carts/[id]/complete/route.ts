import { PAYMENT_METHODS } from "@lbl/domain/money/payment-method";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { placeOrder } from "../../../../../features/checkout/place-order";
import { paymentFor } from "../../../../../features/money/payment";
import { readSettings } from "../../../../../features/platform/settings";
import { providerId } from "../../../../../providers/provider-id";
import { selectRows } from "../../../../../runtime/database";

const SESSION_PROVIDER = `
  select session.provider_id from cart_payment_collection link
  join payment_session session on session.payment_collection_id = link.payment_collection_id
  where link.cart_id = :cartId and link.deleted_at is null and session.deleted_at is null
  order by session.created_at desc limit 1`;

/** Replaces Medusa's route, so that a standard cart is placed by the shop's own workflow. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const cartId = req.params.id ?? "";
  const [session] = await selectRows<{ provider_id: string }>(req.scope, SESSION_PROVIDER, {
    cartId,
  });
  const order = await placeOrder(req.scope, {
    cartId,
    payment_method:
      PAYMENT_METHODS.find((method) => providerId(method) === session?.provider_id) ?? null,
    whatsapp_updates: false,
    visitor: { address: req.ip ?? "" },
  });
  const { data } = await req.scope.resolve(ContainerRegistrationKeys.QUERY).graph({
    entity: "order",
    fields: req.queryConfig.fields,
    filters: { id: order.medusa_order_id },
  });
  res.json({
    type: "order",
    order: data[0] as unknown,
    reference: order.reference,
    key: order.key,
    payment: paymentFor(order, await readSettings(req.scope)),
  });
}
