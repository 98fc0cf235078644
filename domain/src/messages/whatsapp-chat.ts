import { trackingPath } from "../order/links.ts";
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
export function chatText(
  { status, delivery, customer, reference, waybill_number }: Order,
  { wording, shop }: WhatsappSetUp,
): string | null {
  const occasion = occasionOf(status, delivery.method);
  const facts = { name: givenName(customer), reference, waybill: waybill_number ?? "" };
  return occasion && fillIn(wording[occasion], fillingsFor(facts, shop));
}
