import type { Delivery, StreetAddress } from "@lbl/domain/delivery/schemas";
import type { Company } from "@lbl/domain/order/company";
import type { Customer, Totals } from "@lbl/domain/order/schemas";
import { toCents, toRand } from "@lbl/domain/values/rand";
import { decorateCartTotals, generateEntityId } from "@medusajs/framework/utils";

/**
 * A basket in the shape of Medusa's carts and orders, priced in memory. Review writes it once as a
 * cart, and placing writes it once as an order, where Medusa's own flow re-reads after every step.
 */

export interface TaxLine {
  code: string;
  description: string;
  rate: number;
  tax_rate_id?: string;
  provider_id?: string;
}

export interface Adjustment {
  code: string;
  amount: number;
  promotion_id?: string;
  is_tax_inclusive?: boolean;
}

export interface Charge {
  is_tax_inclusive: true;
  tax_lines: TaxLine[];
  adjustments: Adjustment[];
}

export interface DraftItem extends Charge {
  title: string;
  subtitle?: string;
  thumbnail: string | undefined;
  quantity: number;
  unit_price: number;
  product_id: string | undefined;
  product_title: string;
  product_handle?: string;
  product_type_id?: string;
  variant_id: string | undefined;
  variant_title?: string;
  variant_sku?: string;
  is_discountable: boolean;
  is_custom_price: boolean;
  requires_shipping: true;
  metadata: Record<string, unknown>;
}

export interface DraftShipping extends Charge {
  name: string;
  amount: number;
  shipping_option_id?: string;
  data: Record<string, unknown>;
}

export interface CartDraft {
  region_id: string;
  sales_channel_id: string;
  currency_code: string;
  /** Both are left out for a buyer who gave no e-mail address. */
  customer_id?: string;
  email?: string;
  shipping_address: Record<string, string | undefined> & { country_code: string };
  metadata: { notes: string | null; company?: Company; billing_address?: StreetAddress };
  items: DraftItem[];
  shipping_methods: [DraftShipping];
}

export function draftAddress(
  customer: Customer,
  delivery: Delivery,
): CartDraft["shipping_address"] {
  const { first_name, last_name, phone } = customer;
  const recipient = { first_name, last_name, phone, country_code: "za" };
  if (delivery.method !== "locker-to-door") return recipient;
  const { address, suburb = "", city, province, postal_code } = delivery;
  return { ...recipient, address_1: address, address_2: suburb, city, province, postal_code };
}

/** The draft with Medusa's own, unrounded totals on it and on each of its lines. */
export function withMedusaTotals(draft: CartDraft): ReturnType<typeof decorateCartTotals> {
  return decorateCartTotals(structuredClone(draft));
}

/** Rounds so that the figures shown add up: the discount takes the odd cent. */
export function totalsOf(draft: CartDraft): Totals & { vat_cents: number } {
  const exact = withMedusaTotals(draft);
  const items = draft.items.reduce(
    (sum, item) => sum + toCents(item.unit_price) * item.quantity,
    0,
  );
  const shipping = toCents(Number(exact.shipping_total));
  const total = Math.max(0, toCents(Number(exact.total)));
  return {
    item_total: toRand(items),
    discount_total: toRand(items + shipping - total),
    shipping_total: toRand(shipping),
    total: toRand(total),
    vat_cents: toCents(Number(exact.tax_total)),
  };
}

/** Gives each line an id that sorts in the lines' own order. */
export function withOrderedIds<Item>(items: Item[], prefix: string): (Item & { id: string })[] {
  const ids = items.map(() => generateEntityId(undefined, prefix)).sort();
  return items.map((item, at) => ({ ...item, id: ids[at] ?? "" }));
}

function adjustmentsOf(draft: CartDraft): Adjustment[] {
  return [...draft.items, ...draft.shipping_methods].flatMap((charge) => charge.adjustments);
}

export function appliedPromotionIds(draft: CartDraft): string[] {
  return [...new Set(adjustmentsOf(draft).flatMap(({ promotion_id }) => promotion_id ?? []))];
}
