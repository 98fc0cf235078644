import type { PaymentMethod } from "@lbl/domain/money/payment-method";
import type { Order } from "@lbl/domain/order/order";
import { statusEntry } from "@lbl/domain/order/progress";
import { formatRand, toCents } from "@lbl/domain/values/rand";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import { makingOf } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { withOrderedIds } from "../../medusa/cart-draft";
import { readShopIds } from "../../medusa/shop-ids";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { readClock } from "../../runtime/clock";
import type { Placement } from "../../workflows/place-order";
import { isMadeToOrder } from "../catalog/offers";
import { checkPaymentMethod } from "../money/payment";
import { readSettings } from "../platform/settings";
import { priceBasket, toLine } from "./price-basket";
import { readCart } from "./read-cart";
import { checkUnpaidHold, type Visitor } from "./unpaid-hold";

export interface PlaceOrderInput {
  cartId: string;
  /** Null when a standard cart has no payment session, which only an order of R0 can do without. */
  payment_method: PaymentMethod | null;
  /** Left out by the standard route, where the cart's own total is what the shopper saw. */
  expected_total?: number;
  revision?: string;
  whatsapp_updates: boolean;
  visitor: Visitor;
}

/** Runs every check, and writes nothing but the reference. The order is priced afresh, not copied. */
export async function preparePlacement(
  container: MedusaContainer,
  input: PlaceOrderInput,
): Promise<Placement> {
  const { cartId, whatsapp_updates } = input;
  const { basket, total: cartTotal } = await readCart(container, cartId, input.revision);
  const priced = await priceBasket(container, basket);
  const { lines, draft, totals, vat_cents, promo_code } = priced;

  const seen = input.expected_total ?? cartTotal;
  if (toCents(seen) !== toCents(totals.total)) {
    const change = `${formatRand(totals.total)}, not ${formatRand(seen)}`;
    throw new ShopError(
      "total_changed",
      `The total is now ${change}. Please review your order again.`,
    );
  }
  const payment_method = input.payment_method ?? (totals.total === 0 ? "bank-transfer" : null);
  if (!payment_method) {
    throw invalidField("payment_collection", "Start a payment session before completing the cart.");
  }
  checkPaymentMethod(payment_method, totals.total, await readSettings(container));
  const hold = await checkUnpaidHold(container, priced, basket.customer.email, input.visitor);

  const { id, reference, key } = await container
    .resolve(SHOP_ORDER_MODULE)
    .reserveReference(cartId);
  const { location_id } = await readShopIds(container);
  const numbered = withOrderedIds(lines, "ordli");
  const clock = readClock();
  const order: Order = {
    id,
    reference,
    key,
    medusa_order_id: generateEntityId(undefined, "order"),
    payment_collection_id: generateEntityId(undefined, "pay_col"),
    status: "pending",
    delivered: false,
    waybill_number: null,
    customer: basket.customer,
    delivery: basket.delivery,
    notes: basket.notes,
    whatsapp_updates,
    lines: numbered.map((line) => ({
      ...toLine(line),
      id: line.id,
      product_id: line.product.id,
      variant_id: line.variant.id,
      unit_count: line.unit_count ?? 1,
      custom_print_id: line.print?.id,
      custom_print_key: line.print?.key,
      making: makingOf(line.product.listing, isMadeToOrder(line.product)),
    })),
    totals,
    vat_cents,
    promo_code,
    units_held: hold.units_held,
    payment_method,
    method_chosen_at: clock.now,
    kept_excess_cents: 0,
    stock_outcome: null,
    placed_at: clock.now,
    reminded_at: null,
    closed_at: null,
    removed_at: null,
    history: [statusEntry("pending", clock)],
    receipts: [],
    refunds: [],
    confirming: false,
  };
  return {
    cartId,
    order,
    hold,
    draft: {
      ...draft,
      items: draft.items.map((item, at) => ({ ...item, id: numbered[at]?.id ?? "" })),
    },
    reservations: numbered.flatMap((line) =>
      line.draws.map(({ inventory_item_id, units }) => ({
        id: line.id,
        inventory_item_id,
        required_quantity: units,
        quantity: line.quantity,
        allow_backorder: false,
        location_ids: [location_id],
      })),
    ),
  };
}
