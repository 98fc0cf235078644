import { choiceRequest, quantity } from "@lbl/domain/line/schemas";
import { id, line } from "@lbl/domain/values/fields";
import { LIMITS } from "@lbl/domain/values/limits";
import { parseInput } from "@lbl/domain/values/parse";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import type { CartDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { z } from "@medusajs/framework/zod";
import { type BasketItem, checkItems } from "../../features/checkout/basket-lines";
import { itemOnLine } from "../../features/checkout/read-cart";
import { queryRows } from "../../medusa/query";
import { routeMatcher } from "./route-pattern";

/** Early answers for integrators on Medusa's cart routes. Placing the order checks it all again. */

const LONGEST_METADATA = 4000;

const metadata = z
  .record(z.string(), z.unknown())
  .refine(
    (data) => JSON.stringify(data).length <= LONGEST_METADATA,
    `Use at most ${LONGEST_METADATA} characters.`,
  )
  .nullish();

const name = line(LIMITS.name).nullish();
const address = z
  .object({ first_name: name, last_name: name, metadata })
  .catchall(line(LIMITS.addressLine).nullish());
const addressOrId = z.preprocess(
  (given) => (typeof given === "string" ? null : given),
  address.nullish(),
);

const item = z.object({ variant_id: id, quantity, metadata });

const cartFields = z.object({
  email: line(254).nullish(),
  items: z.array(item).max(LIMITS.basketLines).optional(),
  shipping_address: addressOrId,
  billing_address: addressOrId,
  metadata,
});

const lineChange = z.object({
  quantity: z.literal(0).or(quantity),
  metadata: metadata.pipe(choiceRequest.nullish()),
});

function toItem(given: z.infer<typeof item>, at?: number): BasketItem {
  const path = at === undefined ? "metadata" : `items.${at}.metadata`;
  return { ...itemOnLine(given.variant_id, given.metadata, path), quantity: given.quantity };
}

const setsFields = routeMatcher(["POST /store/carts", "POST /store/carts/*"]);
const addsLine = routeMatcher(["POST /store/carts/*/line-items"]);
const changesLine = routeMatcher(["POST /store/carts/*/line-items/*"]);

/** Mounted on the whole prefix, as only then does it run before Medusa's own, vaguer, validators. */
export async function checkCartInput(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (setsFields(req)) {
    const { items } = parseInput(cartFields, req.body);
    if (items) await checkItems(req.scope, items.map(toItem));
  }
  if (addsLine(req)) await checkItems(req.scope, [toItem(parseInput(item, req.body))]);
  if (changesLine(req)) parseInput(lineChange, req.body);
  next();
}

async function findCart(req: MedusaRequest, id: string): Promise<CartDTO | undefined> {
  const carts = req.scope.resolve(Modules.CART);
  return (await carts.listCarts({ id: [id] }, { select: ["id", "completed_at"] }))[0];
}

function alreadyPlaced(): ShopError {
  return new ShopError("invalid_input", "This cart is already completed. Start a new one.");
}

/** A cart's id outlives its purpose in browsers and logs, so a placed cart shows nobody's details. */
export async function hideCompletedCart(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (/^\/complete\/?$/i.test(req.path)) return next();
  const cart = await findCart(req, req.params.id ?? "");
  if (!cart) throw new ShopError("not_found", "No cart has this id.");
  if (!cart.completed_at) return next();
  if (req.method !== "GET") throw alreadyPlaced();
  res.json({ cart: { id: cart.id, completed_at: cart.completed_at } });
}

/** An order's payment collection is the shop's alone. Its buyer pays through the order's own link. */
export async function requireOpenCart(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const given = req.params.id ?? parseInput(z.object({ cart_id: id }), req.body).cart_id;
  const [link] = await queryRows<{ cart_id: string }>(req.scope, {
    entity: "cart_payment_collection",
    fields: ["cart_id"],
    filters: { payment_collection_id: given },
  });
  const cart = await findCart(req, link?.cart_id ?? given);
  if (!cart || cart.completed_at)
    throw new ShopError("not_found", "No open cart goes with this id.");
  next();
}
