import type { OrderStatus } from "@lbl/domain/order/status";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

export const FILES_STILL_NEEDED =
  "It is not printed yet, and needs these files. Finish or cancel it first.";

const ORDERED = `
  select distinct reference, status, print.number as print_id from shop_order
  cross join jsonb_path_query(contents, '$.lines[*].goods.custom_print_id') ordered
  join custom_print print on to_jsonb(print.number) = ordered
  left join quote on quote.id = print.quote_id
  where placement = 'placed' and shop_order.deleted_at is null
    and jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id')
    and (quote.id = :quote_id or :email in (quote.email, print.customer_email))
  order by reference`;

interface Whose {
  quote_id?: string | null;
  email?: string | null;
}

/** The orders, whoever placed them, for one quote's print or for a person's. */
export function ordersOfPrints(
  container: MedusaContainer,
  { quote_id = null, email = null }: Whose,
): Promise<{ reference: string; status: OrderStatus; print_id: number }[]> {
  return selectRows(container, ORDERED, { quote_id, email });
}

const ACCEPTED = `
  select reference, status from shop_order join quote on quote.id = quote_id
  where shop_order.deleted_at is null and (quote.id = :quote_id or quote.email = :email)`;

/** Those of them, and those of a quotation, that are still to be printed. */
export async function ordersNeedingFiles(
  container: MedusaContainer,
  { quote_id = null, email = null }: Whose,
): Promise<string[]> {
  const whose = { quote_id, email };
  const orders = [
    ...(await ordersOfPrints(container, whose)),
    ...(await selectRows<{ reference: string; status: OrderStatus }>(container, ACCEPTED, whose)),
  ];
  const unprinted = orders.filter(({ status }) => QUEUED_STATUSES.includes(status));
  return [...new Set(unprinted.map(({ reference }) => reference))];
}
