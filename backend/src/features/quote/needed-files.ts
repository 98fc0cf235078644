import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

export const FILES_STILL_NEEDED =
  "It is not printed yet, and needs these files. Finish or cancel it first.";

const UNPRINTED = `
  select distinct reference from shop_order
  cross join jsonb_path_query(contents, '$.lines[*].goods.custom_print_id') print_id
  join custom_print print on to_jsonb(print.number) = print_id
  left join quote on quote.id = print.quote_id
  where placement = 'placed' and status = any(:statuses) and shop_order.deleted_at is null
    and jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id')
    and (quote.id = :quote_id or :email in (quote.email, print.customer_email))
  order by reference`;

/** The orders, whoever placed them, that are still to be printed from one quote or from a person's. */
export async function ordersNeedingFiles(
  container: MedusaContainer,
  { quote_id = null, email = null }: { quote_id?: string | null; email?: string | null },
): Promise<string[]> {
  const bindings = { statuses: QUEUED_STATUSES, quote_id, email };
  const rows = await selectRows<{ reference: string }>(container, UNPRINTED, bindings);
  return rows.map(({ reference }) => reference);
}
