import { titleWith } from "@lbl/domain/catalog/offer";
import type { BundleInput } from "@lbl/domain/catalog/owner-schemas";
import { stockAdjustment } from "@lbl/domain/catalog/stock";
import type { Color, PaletteColor } from "@lbl/domain/values/palette";
import { CURRENCY } from "@lbl/domain/values/rand";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { LinkDefinition } from "@medusajs/framework/types";
import { generateEntityId, Modules } from "@medusajs/framework/utils";
import type {
  KitPart,
  ProductRecord,
  SizeFacts,
  VariantRecord,
} from "../../medusa/product-records";
import type { PriceSet, ProductPlan, VariantFields } from "../../workflows/save-product";
import { type ShelfChange, shelfChanges } from "./plan-shelf";
import type { WantedSize } from "./plan-sizes";
import { isPooled, ownDetails } from "./sizes";

interface Setting {
  product: { id: string; title: string; colors: Color[] };
  record: ProductRecord | undefined;
  palette: PaletteColor[];
  locationId: string;
}

/** What a size's bundles share with it. */
interface Pool {
  id: string;
  name: string;
  tracksStock: boolean;
}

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

  /** For the listing. */
  readonly sizes: SizeFacts[] = [];

  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Every variant is ranked, so that a new price cannot make another one the first. */
  replaceSizes(sizes: WantedSize[]): void {
    for (const size of sizes) this.#size(size, sizes.length > 1);
    const kept = new Set(this.changedVariants.map(({ id }) => id));
    const before = this.#setting.record?.variants ?? [];
    this.removedVariantIds.push(...before.map(({ id }) => id).filter((id) => !kept.has(id)));
  }

  #size(size: WantedSize, isOneOfSeveral: boolean): void {
    const { product, palette } = this.#setting;
    const { current, input, path } = size;
    const title = input.title ?? current?.title ?? "Single";
    const name = titleWith(product, isOneOfSeveral ? title : "");
    const shelf = shelfChanges(size, product.colors, palette);
    // A size that leaves the shelf and is given no stock keeps its total.
    const { stock = current?.shelf?.reduce((sum, part) => sum + Math.max(0, part.available), 0) } =
      input;
    const wasPooled = current !== undefined && isPooled(current);
    const tracksStock = !shelf && (stock === undefined ? wasPooled : stock !== null);

    const count = tracksStock ? (stock ?? undefined) : undefined;
    const was = wasPooled ? input.stock_was : undefined;
    const pool = { id: this.#stock(current?.pool, name, count, was), name, tracksStock };
    const variant_id = this.#variant(current?.variant, title, pool, input.price);
    if (!current?.pool) this.#draw(variant_id, pool.id, 1);
    if (input.bundles) this.#replaceBundles(current?.bundles ?? [], input.bundles, pool, path);
    else for (const bundle of current?.bundles ?? []) this.#variant(bundle, bundle.title, pool);

    const own = ownDetails(current);
    const { dimensions = own.dimensions, weight = own.weight } = input;
    const { print_minutes = own.print_minutes, model_url = own.model_url } = input;
    const { other_cost = own.other_cost } = input;
    this.sizes.push({
      ...{ variant_id, dimensions, weight, print_minutes, other_cost, model_url },
      on_shelf: shelf !== null,
      shelf: this.#shelf(current?.facts?.shelf ?? [], shelf ?? [], name),
    });
  }

  #shelf(known: SizeFacts["shelf"], changes: ShelfChange[], name: string): SizeFacts["shelf"] {
    const counted = changes.map(({ color, wanted, was }) => {
      const { inventory_item_id = "" } = known.find((part) => part.color === color) ?? {};
      const available = this.#setting.record?.shelf_counts[inventory_item_id];
      const part = available === undefined ? undefined : { inventory_item_id, available };
      const title = [name, color, "on the shelf"].filter(Boolean).join(", ");
      return { color, inventory_item_id: this.#stock(part, title, wanted, was) };
    });
    return [
      ...counted,
      ...known.filter(({ color }) => !changes.some((one) => one.color === color)),
    ];
  }

  #replaceBundles(current: VariantRecord[], wanted: BundleInput[], pool: Pool, path: string): void {
    const left = new Map(current.map((variant) => [variant.id, variant]));
    for (const [at, bundle] of wanted.entries()) {
      const known = left.get(bundle.variant_id ?? "");
      if (bundle.variant_id && !left.delete(bundle.variant_id)) {
        const field = `${path}bundles.${at}.variant_id`;
        throw invalidField(field, "This is not one of the product's bundles.");
      }
      const id = this.#variant(known, bundle.title, pool, bundle.price);
      this.#draw(id, pool.id, bundle.unit_count);

      const own = known?.kit.find((part) => part.inventory_item_id !== pool.id);
      if (typeof bundle.stock === "number") {
        const name = `${pool.name} (${bundle.title})`;
        this.#draw(id, this.#stock(own, name, bundle.stock, bundle.stock_was), 1);
      } else if (own && bundle.stock === null) {
        this.unlinks.push(kitLink(id, own.inventory_item_id));
      }
    }
  }

  #variant(known: VariantRecord | undefined, title: string, pool: Pool, price?: number): string {
    const id = known?.id ?? generateEntityId(undefined, "variant");
    (known ? this.changedVariants : this.newVariants).push({
      id,
      product_id: this.#setting.product.id,
      title,
      variant_rank: this.changedVariants.length + this.newVariants.length,
      manage_inventory: pool.tracksStock,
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
  #stock(
    part: Omit<KitPart, "required_quantity"> | undefined,
    title: string,
    wanted?: number,
    was?: number | null,
  ): string {
    const inventory_item_id = part?.inventory_item_id ?? generateEntityId(undefined, "iitem");
    const level = { inventory_item_id, location_id: this.#setting.locationId };
    if (!part) this.newItems.push({ id: inventory_item_id, title });
    const available = part?.available ?? null;
    // A difference waits for the last step, where a retry cannot count it twice.
    const first = typeof was === "number" ? 0 : (wanted ?? 0);
    if (available === null) this.newLevels.push({ ...level, stocked_quantity: first });
    if (wanted !== undefined) {
      const adjustment = stockAdjustment(available ?? first, wanted, was);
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
