import { CODE_REFUSED } from "@lbl/domain/checkout/promo-code";
import type { Checkout, CheckoutRequest } from "@lbl/domain/checkout/schemas";
import { showLine } from "@lbl/domain/line/line";
import { invalidField } from "@lbl/domain/values/shop-error";
import { workOf } from "@lbl/domain/workshop/dispatch";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId, Modules } from "@medusajs/framework/utils";
import { type CartDraft, withOrderedIds } from "../../medusa/cart-draft";
import { createCart, linkNew, promotionEnds } from "../../medusa/shortcuts";
import { LOCKER_MODULE } from "../../modules/locker";
import { placementOfCart, reserveReference } from "../../modules/shop-order/placements";
import { poolOf } from "../../runtime/database";
import { publicUrl } from "../../runtime/environment";
import { withShopLock } from "../../runtime/shop-lock";
import { inShoppersLine } from "../../runtime/shoppers-line";
import { abandonPlacement } from "../../workflows/abandon-placement";
import { explainRefusal } from "../pricing/codes";
import { dispatchOfNew } from "../workshop/dispatch";
import { eraseCarts } from "./erase-carts";
import { priceBasket } from "./price-basket";
import { revisionOf } from "./read-cart";
import { checkUnpaidHold } from "./unpaid-hold";

/** Gives its reference. It needs no undo: a cart that is never placed is erased, with its reference. */
async function writeCart(
  container: MedusaContainer,
  cart_id: string,
  draft: CartDraft,
): Promise<string> {
  await createCart(container, { ...draft, id: cart_id });
  await linkNew(container, [Modules.CART, "cart_id", cart_id], promotionEnds(draft));
  return (await reserveReference(poolOf(container), cart_id)).reference;
}

async function review(
  container: MedusaContainer,
  request: CheckoutRequest,
  address: string,
): Promise<Checkout> {
  const { promo_code: typedCode, earlier_order_keys } = request;
  const priced = await priceBasket(container, {
    items: request.items,
    customer: request.customer,
    company: request.company ?? null,
    billing_address: request.billing_address ?? null,
    delivery: await container
      .resolve(LOCKER_MODULE)
      .settleDelivery(request.delivery, "delivery.locker_code"),
    notes: request.notes?.length ? request.notes : null,
    promoCodes: typedCode ? [typedCode] : [],
  });
  const { lines, totals, promo_code } = priced;
  if (typedCode && !promo_code) {
    const reason = await explainRefusal(container, typedCode, totals.item_total);
    throw invalidField("promo_code", reason ?? CODE_REFUSED);
  }
  await checkUnpaidHold(container, priced, request.customer.email, { address, earlier_order_keys });

  const expected_dispatch = await dispatchOfNew(container, workOf(lines));

  // Medusa sorts a cart's lines by id, and errors name a line by its position.
  const draft = { ...priced.draft, items: withOrderedIds(priced.draft.items, "cali") };
  const revision = revisionOf(draft.items);

  async function write(cartId = generateEntityId(undefined, "cart")): Promise<Checkout> {
    const reference = await writeCart(container, cartId, draft);
    const items = lines.map((line) => showLine(line, publicUrl));
    return {
      cart_id: cartId,
      revision,
      reference,
      items,
      setup_fee: lines[request.items.length]?.unit_price ?? 0,
      ...totals,
      promo_code,
      expected_dispatch,
    };
  }

  const { cart_id } = request;
  if (!cart_id) return write();
  // Under the lock, so that the cart is not swapped while it is being placed.
  return withShopLock(async () => {
    const row = await placementOfCart(poolOf(container), cart_id);
    if (!row || row.placement === "placed") return write();
    await abandonPlacement(container, row);
    await eraseCarts(container, [cart_id]);
    return write(cart_id);
  });
}

/** Prices a basket and keeps it as a Medusa cart. An unplaced `cart_id` is reused, with its reference. */
export function reviewCheckout(
  container: MedusaContainer,
  request: CheckoutRequest,
  address: string,
): Promise<Checkout> {
  return inShoppersLine(() => review(container, request, address));
}
