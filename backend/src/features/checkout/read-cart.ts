import { deliveryChoiceSchema, streetAddressSchema } from "@lbl/domain/delivery/schemas";
import { choiceRequest, itemsSchema, partRequest, printRequest } from "@lbl/domain/line/schemas";
import { companyRequest } from "@lbl/domain/order/company";
import { customerSchema } from "@lbl/domain/order/schemas";
import { paragraphs } from "@lbl/domain/values/fields";
import { LIMITS } from "@lbl/domain/values/limits";
import { parseInput } from "@lbl/domain/values/parse";
import { roundToCents } from "@lbl/domain/values/rand";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { CartLineItemDTO, MedusaContainer } from "@medusajs/framework/types";
import { z } from "@medusajs/framework/zod";
import { CARRIER } from "../../medusa/carrier";
import { type CartRecord, readCartRecord, totalOfCart } from "../../medusa/cart-record";
import { readShippingOptions } from "../../medusa/shipping-options";
import { LOCKER_MODULE } from "../../modules/locker";
import type { BasketItem } from "./basket-lines";
import type { Basket } from "./price-basket";

function cartNotFound(): ShopError {
  return new ShopError("not_found", "This checkout has expired. Please review your order again.");
}

/** The customer's fields under the names that they have on a Medusa cart. */
const contactSchema = z.object({
  email: customerSchema.shape.email,
  shipping_address: z.object(customerSchema.omit({ email: true }).shape, "Required"),
});

/** What a cart's line stands for. One on the carrier must name its custom print or its upload. */
export function itemOnLine(
  variant_id: string,
  metadata: unknown,
  path: string,
): Omit<BasketItem, "quantity"> {
  const given = metadata ?? {};
  if (variant_id !== CARRIER.variant_id)
    return { variant_id, ...parseInput(choiceRequest, given, path) };
  const isUpload = typeof given === "object" && "upload_id" in given;
  return isUpload ? parseInput(partRequest, given, path) : parseInput(printRequest, given, path);
}

/** It stands for no item: the shop works it out again from the uploads. */
export function isSetupLine({
  variant_id,
  metadata,
}: Pick<CartLineItemDTO, "variant_id" | "metadata">): boolean {
  return variant_id === CARRIER.variant_id && metadata?.setup_fee === true;
}

function toItem(line: CartLineItemDTO, at: number): BasketItem {
  const { product_title, variant_title, variant_id = "" } = line;
  const choice = itemOnLine(variant_id, line.metadata, `items.${at}.metadata`);
  const name = product_title ?? line.title;
  const title = choice.colors && variant_title ? `${name} (${variant_title})` : name;
  const seen = { title, unit_price: Number(line.unit_price) };
  return { quantity: Number(line.quantity), ...choice, seen };
}

async function readDelivery(
  container: MedusaContainer,
  cart: CartRecord,
): Promise<Basket["delivery"]> {
  const [chosen, ...others] = cart.shipping_methods ?? [];
  const option = (await readShippingOptions(container)).find(
    ({ id }) => id === chosen?.shipping_option_id,
  );
  if (!option || others.length > 0) {
    throw invalidField("shipping_methods", "Shipping method required: choose exactly one.");
  }
  const address = cart.shipping_address;
  if (option.method === "locker-to-door" && address?.country_code?.toLowerCase() !== "za") {
    throw invalidField("shipping_address.country_code", "We deliver in South Africa only.");
  }
  const choice = parseInput(
    deliveryChoiceSchema,
    {
      ...address,
      method: option.method,
      locker_code: chosen?.data?.locker_code,
      locker_name: chosen?.data?.locker_name,
      address: address?.address_1,
      suburb: address?.address_2,
    },
    "shipping_address",
  );
  return container.resolve(LOCKER_MODULE).settleDelivery(choice, "data.locker_code");
}

/** Each review writes new lines, and withdrawing removes them, so the first one's id tells them apart. */
export function revisionOf(lines: { id: string }[]): string {
  return lines.map(({ id }) => id).sort()[0] ?? "";
}

/**
 * Reads a cart back into the choices that it stands for. Medusa's standard routes let the shopper
 * write almost anything to it, so all of it is parsed again as input.
 */
export async function readCart(
  container: MedusaContainer,
  cartId: string,
  revision?: string,
): Promise<{ basket: Basket; total: number }> {
  const cart = await readCartRecord(container, cartId);
  if (!cart) throw cartNotFound();
  if (revision && revision !== revisionOf(cart.items ?? [])) {
    throw new ShopError(
      "not_allowed",
      "This checkout was changed meanwhile, perhaps in another tab. Please check it and place it again.",
    );
  }

  const items = (cart.items ?? [])
    .filter((line) => !isSetupLine(line))
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .map(toItem);
  parseInput(itemsSchema, items, "items");
  const { email, shipping_address } = parseInput(contactSchema, cart);
  const notes = parseInput(
    paragraphs(LIMITS.notes).nullish(),
    cart.metadata?.notes,
    "metadata.notes",
  );
  const billing_address = parseInput(
    streetAddressSchema.nullish(),
    cart.metadata?.billing_address,
    "metadata.billing_address",
  );
  const company = parseInput(companyRequest.nullish(), cart.metadata?.company, "metadata.company");
  const basket = {
    company: company ?? null,
    billing_address: billing_address ?? null,
    items,
    customer: { ...shipping_address, email },
    delivery: await readDelivery(container, cart),
    notes: notes?.length ? notes : null,
    promoCodes: cart.codes,
  };
  return { basket, total: roundToCents(totalOfCart(cart)) };
}
