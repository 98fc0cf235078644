import type { Category } from "@lbl/domain/catalog/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";
import { publicUrl } from "../runtime/environment";

/**
 * Medusa's categories have no picture, so it is kept in their metadata. SQL, because the catalogue
 * view waits for it after a change, and Query cannot sort without regard to case.
 */
const CATEGORIES = `
  select id, name, handle, nullif(metadata->>'image_url', '') as image_url
  from product_category
  where deleted_at is null and is_active and not is_internal
  order by lower(name), id`;

export async function readCategories(container: MedusaContainer): Promise<Category[]> {
  const categories = await selectRows<Category>(container, CATEGORIES);
  return categories.map((row) => ({
    ...row,
    image_url: row.image_url && publicUrl(row.image_url),
  }));
}
