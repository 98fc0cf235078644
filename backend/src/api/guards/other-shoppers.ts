import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { queryRows } from "../../medusa/query";

const ADDRESSES = ["shipping_address", "billing_address"] as const;

type Addresses = Partial<Record<(typeof ADDRESSES)[number], string | { id?: unknown } | null>>;

/**
 * Medusa shows, and overwrites, any cart's address that is named by its id. Mounted on
 * `/store/carts`, this runs before Medusa's validators, which refuse an id that is not text.
 */
export async function requireOwnAddresses(
  req: MedusaRequest<Addresses | undefined>,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const [, cartId = ""] = req.path.split("/");
  for (const field of ADDRESSES) {
    const given = req.body?.[field];
    const id = typeof given === "string" ? given : given?.id;
    if (typeof id !== "string") continue;
    const own = await queryRows(req.scope, {
      entity: "cart",
      fields: ["id"],
      filters: { id: [cartId], $or: [{ shipping_address_id: id }, { billing_address_id: id }] },
    });
    if (own.length === 0) {
      throw invalidField(field, "This cart has no address with that id. Send the address itself.");
    }
  }
  next();
}

/** `customer`, with any of the signs and stars that Medusa's `fields` takes. */
const WHOLE_CUSTOMER = /^\W*customer\W*$/;

/** Typing an e-mail address gives a cart its customer, with whatever the owner has noted on them. */
export function hideCustomerDetails(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  const narrowed = (field: string): string => {
    const sign = field.startsWith("-") ? "-" : "+";
    return WHOLE_CUSTOMER.test(field) ? `${sign}customer.id,${sign}customer.email` : field;
  };
  const { fields } = req.query;
  if (typeof fields === "string") req.query.fields = fields.split(",").map(narrowed).join(",");
  next();
}
