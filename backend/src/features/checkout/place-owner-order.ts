import { shippingCharge } from "@lbl/domain/delivery/free-shipping";
import type { Line } from "@lbl/domain/line/line";
import type { PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import type { OwnerOrderRequest } from "@lbl/domain/order/owner-schemas";
import { type Discount, goodsCents, priceLines } from "@lbl/domain/order/pricing";
import { CURRENCY, formatCents, toCents, toRand } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { draftAddress } from "../../medusa/cart-draft";
import { itemsOf } from "../../medusa/order-draft";
import { readShopIds } from "../../medusa/shop-ids";
import { LOCKER_MODULE } from "../../modules/locker";
import { readOrders } from "../../modules/shop-order/order-store";
import { poolOf } from "../../runtime/database";
import { findRepeat } from "../../runtime/requests";
import { shippingOf } from "../order/mirror-lines";
import { readSettings } from "../platform/settings";
import { checkLineStock, ownerLineMaker } from "./owner-lines";
import { placeOrder, type Prepared } from "./place-order";
import { findShippingOption, guestCustomer } from "./price-basket";

type Entered = Omit<OwnerOrderRequest, "request_id">;

/** The country's own rate, which the shop has for as long as it has a VAT number. */
async function todaysVat(container: MedusaContainer): Promise<Order["vat"]> {
  const { vat_number: number } = await readSettings(container);
  const rates = number ? await container.resolve(Modules.TAX).listTaxRates() : [];
  const rate = rates.find(({ is_default }) => is_default);
  return rate?.rate ? { percent: rate.rate, number } : null;
}

function ownersDiscount(lines: Line[], rand: number): Discount[] {
  const [cents, goods] = [toCents(rand), goodsCents(lines, [])];
  if (cents > goods)
    throw invalidField("discount", `The items come to only ${formatCents(goods)}.`);
  const discount = { code: "Discount", promotion_id: null, percent: null, product_ids: null };
  return cents > 0 ? [{ ...discount, cents }] : [];
}

async function priceOrder(container: MedusaContainer, entered: Entered): Promise<PreparedOrder> {
  const { items, customer, shipping_price } = entered;
  const newLine = await ownerLineMaker(container, items);
  const lines: Line[] = [];
  for (const [index, item] of items.entries()) lines.push(await newLine(item, index));
  await checkLineStock(container, lines);

  const delivery = await container
    .resolve(LOCKER_MODULE)
    .settleDelivery(entered.delivery, "delivery.locker_code");
  const { price, free_from } = await findShippingOption(container, delivery.method);
  const discounts = ownersDiscount(lines, entered.discount);
  const goods = toRand(goodsCents(lines, discounts));
  const shipping = shipping_price ?? shippingCharge(price, goods, free_from);
  const vat = await todaysVat(container);
  const { totals, vat_cents } = priceLines({ lines, discounts, shipping, vat });
  if (entered.deposit > totals.total)
    throw invalidField("deposit", "Cannot be more than the total.");
  return {
    ...{ customer, delivery, lines, discounts, totals, vat, vat_cents },
    source: "owner",
    billing_address: null,
    notes: entered.notes?.length ? entered.notes : null,
    promo_code: null,
    shipping_is_set: shipping_price !== undefined,
    deposit_cents: toCents(entered.deposit),
    payment_method: "bank-transfer",
    whatsapp_updates: false,
  };
}

async function draftOf(
  container: MedusaContainer,
  order: PreparedOrder,
): Promise<Prepared["draft"]> {
  const { region_id, sales_channel_id } = await readShopIds(container);
  const guest = order.customer.email ? await guestCustomer(container, order.customer.email) : null;
  return {
    region_id,
    sales_channel_id,
    currency_code: CURRENCY,
    customer_id: guest?.id,
    email: guest?.email,
    shipping_address: draftAddress(order.customer, order.delivery),
    metadata: { notes: order.notes },
    items: itemsOf(order),
    shipping_methods: [await shippingOf(container, order)],
  };
}

/** An order that the owner enters. It needs no cart and no customer, and a pause does not stop it. */
export function placeOwnerOrder(
  container: MedusaContainer,
  { request_id, ...entered }: OwnerOrderRequest,
): Promise<Order> {
  const request = { scope: "order", request_id, body: entered };
  return placeOrder(container, {
    async findPlaced() {
      const id = await findRepeat(container, request);
      return id ? (await readOrders(poolOf(container), "id", [id]))[0] : undefined;
    },
    async prepare() {
      const order = await priceOrder(container, entered);
      const draft = await draftOf(container, order);
      return { order, draft, cart: null, news: [{ kind: "order_placed" }], request };
    },
  });
}
