import { randomBytes, randomInt } from "node:crypto";
import { makeReference } from "@lbl/domain/values/reference";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { generateEntityId, MedusaError } from "@medusajs/framework/utils";
import type { OrderRow } from "./order-rows";

/** An order's row before it is an order. */

const COLUMNS = [
  "id",
  "reference",
  "key",
  "cart_id",
  "placement",
  "medusa_order_id",
  "payment_collection_id",
] as const;

export type PlacementRow = Pick<OrderRow, (typeof COLUMNS)[number]>;

/** There are 33 million references, so a second clash in a row is already very rare. */
const REFERENCE_TRIES = 5;

export function placementOfCart(
  database: Knex,
  cart_id: string,
): Promise<PlacementRow | undefined> {
  return database("shop_order").where({ cart_id, deleted_at: null }).first(COLUMNS);
}

/**
 * Gives a cart the reference and key that its order will have, unless it has them. Without a cart
 * the row is `placing` from the start, so that it is removed if it gets no further.
 */
export async function reserveReference(
  database: Knex,
  cart_id: string | null,
  given?: string,
): Promise<PlacementRow> {
  const reserved = cart_id && (await placementOfCart(database, cart_id));
  if (reserved) return reserved;
  for (let tries = 0; tries < REFERENCE_TRIES; tries++) {
    const [row] = await database("shop_order")
      .insert({
        id: generateEntityId(undefined, "sord"),
        reference: given ?? makeReference(randomInt),
        key: randomBytes(16).toString("base64url"),
        cart_id,
        placement: cart_id ? "reviewed" : "placing",
      })
      .onConflict()
      .ignore()
      .returning<PlacementRow[]>(COLUMNS);
    if (row) return row;
  }
  const taken = given ? `The reference ${given} is taken.` : "No free reference was found.";
  throw new MedusaError(MedusaError.Types.INVALID_DATA, taken);
}

/** A placed order stays placed, even if this comes late from a process that was cut off. */
export async function notePlacement(
  database: Knex,
  { id, ...columns }: Omit<PlacementRow, "reference" | "key">,
): Promise<void> {
  const changed = await database("shop_order")
    .where({ id })
    .whereNot({ placement: "placed" })
    .update({ ...columns, updated_at: new Date() });
  if (changed === 0)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, `The row ${id} is placed, or gone`);
}
