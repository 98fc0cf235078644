import { balanceSentence, isBalanceAsked } from "../money/balance.ts";
import { orderPath, trackingPath } from "../order/links.ts";
import { givenName, type Order } from "../order/order.ts";
import type { WhatsappSetUp } from "./schemas.ts";
import { type Fillings, fillIn, occasionOf } from "./whatsapp-wording.ts";

export function fillingsFor(
  order: { name: string; reference: string; waybill: string },
  shop: WhatsappSetUp["shop"],
): Fillings {
  const link = shop.url + trackingPath(order.reference);
  return { ...order, link, shop: shop.name, address: shop.collection_address, hours: shop.hours };
}

/** What the owner's chat opens with, for the order's status. Null when that has no wording. */
export function chatText(order: Order, { wording, shop }: WhatsappSetUp): string | null {
  const { status, delivery, customer, reference, waybill_number } = order;
  const occasion = occasionOf(status, delivery.method);
  const facts = { name: givenName(customer), reference, waybill: waybill_number ?? "" };
  const update = occasion && fillIn(wording[occasion], fillingsFor(facts, shop));
  if (!update || !isBalanceAsked(order)) return update;
  return `${update}\n${balanceSentence(order)} You can pay it here: ${shop.url}${orderPath(order)}`;
}
