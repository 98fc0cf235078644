import { shippingCharge } from "@lbl/domain/delivery/free-shipping";
import type { Line } from "@lbl/domain/line/line";
import { allFromShelf } from "@lbl/domain/line/shelf";
import type { OrderAction } from "@lbl/domain/order/actions";
import type { OrderNews } from "@lbl/domain/order/change";
import type { PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import type { OwnerOrderRequest } from "@lbl/domain/order/owner-requests";
import { type Discount, goodsCents, priceLines } from "@lbl/domain/order/pricing";
import { formatCents, toCents, toRand } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../../modules/locker";
import { agreedShipping } from "../order/agreed-shipping";
import { ownerLineMaker } from "./owner-lines";
import { placeEntered } from "./place-entered";
import { findShippingOption } from "./price-basket";
import { todaysVat } from "./todays-vat";

type Entered = Omit<OwnerOrderRequest, "request_id" | "sell_anyway">;

function ownersDiscount(lines: Line[], rand: number): Discount[] {
  const [cents, goods] = [toCents(rand), goodsCents(lines, [])];
  if (cents > goods)
    throw invalidField("discount", `The items come to only ${formatCents(goods)}.`);
  const discount = { code: "Discount", promotion_id: null, percent: null, product_ids: null };
  return cents > 0 ? [{ ...discount, cents }] : [];
}

async function priceOrder(container: MedusaContainer, entered: Entered): Promise<PreparedOrder> {
  const { items, customer, shipping_price, payment, handed_over } = entered;
  const choice = entered.delivery ?? { method: "free-collection" };
  if (handed_over && choice.method !== "free-collection")
    throw invalidField("delivery.method", "What is handed over needs no delivery.");
  const newLine = await ownerLineMaker(container, items);
  const lines: Line[] = [];
  for (const [index, item] of items.entries()) {
    const line = await newLine(item, index);
    lines.push(handed_over ? allFromShelf(line) : line);
  }

  const delivery = await container
    .resolve(LOCKER_MODULE)
    .settleDelivery(choice, "delivery.locker_code");
  const findTerms = entered.delivery ? findShippingOption : agreedShipping;
  const { price, free_from } = await findTerms(container, delivery.method);
  const discounts = ownersDiscount(lines, entered.discount);
  const goods = toRand(goodsCents(lines, discounts));
  const shipping = shipping_price ?? shippingCharge(price, goods, free_from);
  const vat = await todaysVat(container);
  const { totals, vat_cents } = priceLines({ lines, discounts, shipping, vat });
  if (entered.deposit > totals.total)
    throw invalidField("deposit", "Cannot be more than the total.");
  const asked = entered.delivery ? "details" : "delivery";
  return {
    left_to_buyer: payment || handed_over ? null : asked,
    ...{ customer, delivery, lines, discounts, totals, vat, vat_cents },
    source: "owner",
    company: entered.company ?? null,
    billing_address: null,
    notes: entered.notes?.length ? entered.notes : null,
    promo_code: null,
    shipping_is_set: shipping_price !== undefined,
    deposit_cents: toCents(entered.deposit),
    payment_method: payment?.method ?? "bank-transfer",
    whatsapp_updates: false,
  };
}

/** An order that the owner enters. It needs no customer, and may be paid and handed over already. */
export function placeOwnerOrder(
  container: MedusaContainer,
  { request_id, sell_anyway, ...entered }: OwnerOrderRequest,
): Promise<Order> {
  const { payment, handed_over } = entered;
  return placeEntered(
    container,
    { scope: "order", request_id, body: entered, sell_anyway },
    async () => {
      const actions: OrderAction[] = handed_over ? [{ type: "handOver" }] : [];
      if (payment) {
        const cents = payment.amount && toCents(payment.amount);
        actions.push({ type: "recordOwnerReceipt", method: payment.method, cents });
      }
      // Someone who paid and took the goods needs only the invoice, which goes with the payment's news.
      const news: OrderNews[] = payment && handed_over ? [] : [{ kind: "order_placed" }];
      return { order: await priceOrder(container, entered), actions, news };
    },
  );
}
