import type { Titles } from "@lbl/domain/report/report";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../runtime/database";

/** SQL, because the `reports` benchmark times it. Archived and deleted products are among them. */
const TITLES = `
  select product.id, title, product.deleted_at is not null or archived_at is not null as is_deleted
  from product left join listing on product_id = product.id and listing.deleted_at is null
  where product.id = any(:ids)`;

export async function readProductTitles(
  container: MedusaContainer,
  ids: string[],
): Promise<Titles> {
  const rows = await selectRows<{ id: string; title: string; is_deleted: boolean }>(
    container,
    TITLES,
    { ids },
  );
  return new Map(rows.map((row) => [row.id, row]));
}
