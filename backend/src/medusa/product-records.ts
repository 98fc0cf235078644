import type { Product, Question } from "@lbl/domain/catalog/schemas";
import type { Color } from "@lbl/domain/values/palette";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectPrepared, selectRows } from "../runtime/database";
import { CARRIER } from "./carrier";

/**
 * SQL, because the catalogue view, Review and placing wait for these, and the `list`, `order` and
 * `growth` benchmarks time them. One statement reads what Query would ask four modules for in turn.
 */

export interface KitPart {
  inventory_item_id: string;
  required_quantity: number;
  /** Stocked minus reserved; null while the item has no stock level. */
  available: number | null;
}

export interface VariantRecord {
  id: string;
  title: string;
  /** `Large / Matte`, for a variant that was made with Medusa's own options. */
  options: string | null;
  sku: string | null;
  tracks_stock: boolean;
  price_set_id: string | null;
  kit: KitPart[];
}

/** What it takes to make and send one unit. */
export interface SizeDetails {
  dimensions: string | null;
  weight: string | null;
  print_minutes: number | null;
  other_cost: number | null;
  model_url: string | null;
}

/** What a listing keeps of one size. */
export interface SizeFacts extends SizeDetails {
  variant_id: string;
  on_shelf: boolean;
  /** An inventory item for each colour that it has ever had there, as open orders may hold any. */
  shelf: { color: Color | null; inventory_item_id: string }[];
}

export interface ListingRecord extends SizeDetails {
  id: string | null;
  starred: boolean;
  colors: Color[];
  default_color: Color | null;
  features: string[];
  keywords: string[];
  materials: string | null;
  lead_days: number | null;
  print_more: boolean;
  questions: Question[];
  sizes: SizeFacts[];
  picture_colors: { url: string; color: Color }[];
  old_id: string | null;
  archived: boolean;
}

/** A product as the database has it now, from Medusa's tables and its listing. */
export interface ProductRecord {
  id: string;
  handle: string;
  title: string;
  description: string;
  published: boolean;
  discountable: boolean;
  type_id: string | null;
  collection_id: string | null;
  updated_at: string;
  images: string[];
  category_ids: string[];
  tag_ids: string[];
  listing: ListingRecord;
  /** Each size comes before its bundles. */
  variants: VariantRecord[];
  /** Stocked minus reserved, for each inventory item on its shelves. */
  shelf_counts: Record<string, number>;
}

const KIT = `
  select json_agg(json_build_object(
    'inventory_item_id', part.inventory_item_id,
    'required_quantity', part.required_quantity,
    'available', (select sum(stocked_quantity - reserved_quantity) from inventory_level
                  where inventory_item_id = part.inventory_item_id and deleted_at is null)
  ) order by part.created_at, part.id)
  from product_variant_inventory_item part
  where part.variant_id = variant.id and part.deleted_at is null`;

/** Medusa's own API gives variants one rank and ids in no order. The cheapest is then the single. */
const LOWEST_PRICE = `
  select min(price.amount) from product_variant_price_set link
  join price on price.price_set_id = link.price_set_id
  where link.variant_id = variant.id and link.deleted_at is null
    and price.price_list_id is null and price.deleted_at is null`;

const OPTIONS = `
  select string_agg(value, ' / ' order by option_id) from product_variant_option chosen
  join product_option_value on product_option_value.id = chosen.option_value_id
  where chosen.variant_id = variant.id and value <> 'Default option value'`;

const SHELF_COUNTS = `
  select json_object_agg(inventory_item_id, stocked_quantity - reserved_quantity order by inventory_item_id)
  from jsonb_path_query(listing.sizes, '$[*].shelf[*].inventory_item_id') item
  join inventory_level on inventory_item_id = item #>> '{}' and deleted_at is null`;

const VARIANTS = `
  select json_agg(json_build_object(
    'id', variant.id, 'title', variant.title, 'options', (${OPTIONS}), 'sku', variant.sku,
    'tracks_stock', variant.manage_inventory and not variant.allow_backorder,
    'price_set_id', (select price_set_id from product_variant_price_set
                     where variant_id = variant.id and deleted_at is null limit 1),
    'kit', coalesce((${KIT}), '[]')
  ) order by variant.variant_rank, (${LOWEST_PRICE}), variant.id)
  from product_variant variant
  where variant.product_id = product.id and variant.deleted_at is null`;

const RECORDS = `
  select product.id, product.handle, product.title, coalesce(product.description, '') as description,
    product.status = 'published' as published, product.discountable,
    product.type_id, product.collection_id,
    to_char(product.updated_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24\\:MI\\:SS.MS"Z"') as updated_at,
    coalesce(
      (select json_agg(url order by rank) from image where product_id = product.id and deleted_at is null),
      to_json(array_remove(array[nullif(product.thumbnail, '')], null))) as images,
    array(select product_category_id from product_category_product
          where product_id = product.id order by 1) as category_ids,
    array(select product_tag_id from product_tags where product_id = product.id order by 1) as tag_ids,
    json_build_object(
      'id', listing.id, 'starred', coalesce(listing.starred, false),
      'colors', coalesce(listing.colors, '{}'), 'default_color', listing.default_color,
      'features', coalesce(listing.features, '{}'), 'dimensions', listing.dimensions,
      'weight', listing.weight, 'materials', listing.materials, 'lead_days', listing.lead_days,
      'print_minutes', listing.print_minutes, 'model_url', listing.model_url,
      'other_cost', listing.other_cost, 'print_more', coalesce(listing.print_more, false),
      'questions', coalesce(listing.questions, '[]'), 'sizes', coalesce(listing.sizes, '[]'),
      'picture_colors', coalesce(listing.picture_colors, '[]'),
      'keywords', coalesce(listing.keywords, '{}'), 'old_id', listing.old_id, 'archived', listing.archived_at is not null) as listing,
    coalesce((${VARIANTS}), '[]') as variants,
    coalesce((${SHELF_COUNTS}), '{}') as shelf_counts
  from product
  left join listing on listing.product_id = product.id and listing.deleted_at is null
  where product.deleted_at is null and product.id <> '${CARRIER.product_id}'`;

/**
 * Changes with any price of the product, and when a price list starts or ends. As joins it took 1.7 s
 * for 60 products that PostgreSQL had no statistics on yet, as just after an import.
 */
const PRICE_STAMP = `
  select string_agg(concat(price.id, price.updated_at, list.updated_at,
                           list.starts_at <= now(), list.ends_at < now()), '' order by price.id)
  from price left join price_list list on list.id = price.price_list_id
  where price.deleted_at is null and price.price_set_id = any(array(
    select price_set_id from product_variant_price_set where deleted_at is null and variant_id = any(array(
      select id from product_variant where product_id = record.id and deleted_at is null))))`;

export function readProducts(container: MedusaContainer, ids: string[]): Promise<ProductRecord[]> {
  return selectRows(container, `${RECORDS} and product.id = any(:ids)`, { ids });
}

export function readProductsOfVariants(
  container: MedusaContainer,
  ids: string[],
): Promise<ProductRecord[]> {
  const owners = "select product_id from product_variant where id = any(:ids)";
  return selectPrepared(container, `${RECORDS} and product.id in (${owners})`, { ids });
}

export interface StampedProduct extends ProductRecord {
  /** A hash of everything that is shown of the product. */
  stamp: string;
  price_stamp: string | null;
  rating: Product["rating"];
}

/** A demo's samples count only until the product has a real review. */
const RATING = `
  select json_build_object('average', round(avg(stars), 1), 'count', count(*), 'is_sample', is_sample)
  from review where product_id = record.id and hidden_reason is null and deleted_at is null
  group by is_sample order by is_sample limit 1`;

const STAMPED = `
  select record.*, md5(concat(record, price_stamp, rating)) as stamp, price_stamp, rating
  from (${RECORDS}) record cross join lateral (${PRICE_STAMP}) prices (price_stamp)
    left join lateral (${RATING}) reviews (rating) on true`;

export function readStampedProducts(
  container: MedusaContainer,
  ids: string[],
): Promise<StampedProduct[]> {
  return selectRows(container, `${STAMPED} where record.id = any(:ids)`, { ids });
}

/** Finds the changed products without fetching them all. */
export async function readProductStamps(container: MedusaContainer): Promise<Map<string, string>> {
  const rows = await selectRows<{ id: string; stamp: string }>(
    container,
    `select id, stamp from (${STAMPED}) stamped`,
  );
  return new Map(rows.map(({ id, stamp }) => [id, stamp]));
}
