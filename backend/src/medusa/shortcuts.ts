import type {
  CalculatedPriceSet,
  CreateOrderDTO,
  MedusaContainer,
} from "@medusajs/framework/types";
import { ContainerRegistrationKeys, MedusaError, Modules } from "@medusajs/framework/utils";
import { appliedPromotionIds, type CartDraft } from "./cart-draft";

/**
 * Medusa's own methods, less the reads that a checkout has no use for. New carts and orders
 * also go without their modules' own "created" events, which nothing in the shop listens for.
 * The casts name private members, which `shortcuts.test.ts` checks.
 */

/** `createOrders` would read it back, with eleven relations. */
export async function createOrder(
  container: MedusaContainer,
  order: CreateOrderDTO,
): Promise<void> {
  const orders: object = container.resolve(Modules.ORDER);
  await (orders as { createOrders_: (all: CreateOrderDTO[]) => Promise<unknown> }).createOrders_([
    order,
  ]);
}

/** `createCarts` would read it back too. */
export async function createCart(
  container: MedusaContainer,
  cart: CartDraft & { id: string },
): Promise<void> {
  const carts: object = container.resolve(Modules.CART);
  await (
    carts as { cartService_: { create: (one: object) => Promise<unknown> } }
  ).cartService_.create(cart);
}

export type LinkEnd = [module: string, key: string, id: string];

/** For a record that has just been made. `link.create` would first look for links that it has already. */
export async function linkNew(
  container: MedusaContainer,
  [module, key, id]: LinkEnd,
  others: LinkEnd[],
): Promise<void> {
  const link = container.resolve(ContainerRegistrationKeys.LINK);
  for (const [otherModule, otherKey, otherId] of others) {
    const table = link.getLinkModule(module, key, otherModule, otherKey);
    if (!table)
      throw new MedusaError(
        MedusaError.Types.UNEXPECTED_STATE,
        `No link joins ${key} to ${otherKey}`,
      );
    await table.create(id, otherId);
  }
}

export function promotionEnds(draft: CartDraft): LinkEnd[] {
  return appliedPromotionIds(draft).map((id) => [Modules.PROMOTION, "promotion_id", id]);
}

const findNothing = { value: (): Promise<never[]> => Promise.resolve([]) };

/** It does not look up whether each price includes tax. All of the shop's do. */
export function calculatePrices(
  container: MedusaContainer,
  id: string[],
  context: Record<string, string | number>,
): Promise<CalculatedPriceSet[]> {
  const pricing = container.resolve(Modules.PRICING);
  const spared = { listPriceRules: findNothing, listPricePreferences_: findNothing };
  return (Object.create(pricing, spared) as typeof pricing).calculatePrices({ id }, { context });
}
