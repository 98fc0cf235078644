import type { BundleInput, ProductChange } from "@lbl/domain/catalog/owner-schemas";
import { stockAdjustment } from "@lbl/domain/catalog/stock";
import { CURRENCY } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { LinkDefinition } from "@medusajs/framework/types";
import { generateEntityId, Modules } from "@medusajs/framework/utils";
import type { KitPart, ProductRecord, VariantRecord } from "../../medusa/product-records";
import type { PriceSet, ProductPlan, VariantFields } from "../../workflows/save-product";
import { isMadeToOrder, type VariantOffer, offersOf, poolOf } from "./offers";

/** Every write that a change makes to variants, prices and stock, with ids chosen beforehand. */
export class VariantPlan {
  readonly newVariants: VariantFields[] = [];
  readonly changedVariants: VariantFields[] = [];
  readonly removedVariantIds: string[] = [];
  readonly newPriceSets: PriceSet[] = [];
  readonly changedPriceSets: PriceSet[] = [];
  readonly newItems: ProductPlan["newItems"] = [];
  readonly newLevels: ProductPlan["newLevels"] = [];
  readonly adjustments: { inventory_item_id: string; location_id: string; adjustment: number }[] =
    [];
  readonly links: LinkDefinition[] = [];
  readonly unlinks: LinkDefinition[] = [];

  readonly #product: { id: string; title: string };
  readonly #locationId: string;
  readonly #tracksStock: boolean;
  readonly #poolId: string;

  constructor(
    product: { id: string; title: string },
    record: ProductRecord | undefined,
    change: ProductChange,
    locationId: string,
  ) {
    const [single, ...bundles] = record ? offersOf(record) : [];
    const wasTracked = record !== undefined && !isMadeToOrder(record);
    this.#product = product;
    this.#locationId = locationId;
    this.#tracksStock = change.stock === undefined ? wasTracked : change.stock !== null;

    const pool = record && poolOf(record);
    this.#poolId = this.#stock(pool, product.title, change.stock ?? undefined, change.stock_was);
    const singleId = this.#variant(
      single?.variant,
      single?.variant.title ?? "Single",
      0,
      change.price,
    );
    if (!pool) this.#draw(singleId, this.#poolId, 1);

    if (change.bundles) this.#replaceBundles(bundles, change.bundles);
    else if (wasTracked !== this.#tracksStock || change.price !== undefined) {
      // This ranks them too, so that a new price cannot make another variant the single.
      bundles.forEach(({ variant }, at) => this.#variant(variant, variant.title, at + 1));
    }
  }

  #replaceBundles(current: VariantOffer[], wanted: BundleInput[]): void {
    const left = new Map(current.map((offer) => [offer.variant.id, offer]));
    for (const [at, bundle] of wanted.entries()) {
      const offer = bundle.variant_id ? left.get(bundle.variant_id) : undefined;
      if (bundle.variant_id && !left.delete(bundle.variant_id)) {
        throw invalidField(`bundles.${at}.variant_id`, "This is not one of the product's bundles.");
      }
      const id = this.#variant(offer?.variant, bundle.title, at + 1, bundle.price);
      this.#draw(id, this.#poolId, bundle.unit_count);

      const own = offer?.variant.kit.find((part) => part.inventory_item_id !== this.#poolId);
      if (typeof bundle.stock === "number") {
        const name = `${this.#product.title} (${bundle.title})`;
        this.#draw(id, this.#stock(own, name, bundle.stock, bundle.stock_was), 1);
      } else if (own && bundle.stock === null) {
        this.unlinks.push(kitLink(id, own.inventory_item_id));
      }
    }
    this.removedVariantIds.push(...left.keys());
  }

  #variant(known: VariantRecord | undefined, title: string, rank: number, price?: number): string {
    const id = known?.id ?? generateEntityId(undefined, "variant");
    (known ? this.changedVariants : this.newVariants).push({
      id,
      product_id: this.#product.id,
      title,
      variant_rank: rank,
      manage_inventory: this.#tracksStock,
      allow_backorder: false,
    });
    if (price === undefined) return id;

    const prices = [{ amount: price, currency_code: CURRENCY }];
    if (known?.price_set_id) {
      this.changedPriceSets.push({ id: known.price_set_id, prices });
    } else {
      const price_set_id = generateEntityId(undefined, "pset");
      this.newPriceSets.push({ id: price_set_id, prices });
      this.links.push({
        [Modules.PRODUCT]: { variant_id: id },
        [Modules.PRICING]: { price_set_id },
      });
    }
    return id;
  }

  /** Makes the inventory item and its level where they are missing, and gives the item's id. */
  #stock(part: KitPart | undefined, title: string, wanted?: number, was?: number | null): string {
    const inventory_item_id = part?.inventory_item_id ?? generateEntityId(undefined, "iitem");
    const level = { inventory_item_id, location_id: this.#locationId };
    if (!part) this.newItems.push({ id: inventory_item_id, title });
    if (!part || part.available === null) {
      this.newLevels.push({ ...level, stocked_quantity: wanted ?? 0 });
    } else if (wanted !== undefined) {
      const adjustment = stockAdjustment(part.available, wanted, was);
      if (adjustment !== 0) this.adjustments.push({ ...level, adjustment });
    }
    return inventory_item_id;
  }

  #draw(variantId: string, itemId: string, required_quantity: number): void {
    this.links.push({ ...kitLink(variantId, itemId), data: { required_quantity } });
  }
}

function kitLink(variant_id: string, inventory_item_id: string): LinkDefinition {
  return { [Modules.PRODUCT]: { variant_id }, [Modules.INVENTORY]: { inventory_item_id } };
}
