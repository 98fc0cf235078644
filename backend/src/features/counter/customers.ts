import { distinctCustomers } from "@lbl/domain/customer/same-customer";
import type { Customer } from "@lbl/domain/order/schemas";
import { searchWords } from "@lbl/domain/values/folded-text";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

/** An order with no name is listed as `customer`, which is nobody's name. */
const MATCHING = `
  select contents->'customer' as customer from shop_order
  where listed and erased_at is null and deleted_at is null
    and concat_ws(' ', nullif(customer_name, 'customer'), email, phone, replace(phone, '+27', '0'))
      like all(cast(:patterns as text[]))
  group by 1 order by max(placed_at) desc limit 50`;

const SUGGESTIONS = 5;

/** The shop keeps no list of customers, so that erasing their orders leaves nothing behind. */
export async function findCustomers(container: MedusaContainer, query = ""): Promise<Customer[]> {
  // Folded words hold only letters and digits, so nothing in them is a wildcard.
  const patterns = searchWords(query).map((word) => `%${word}%`);
  if (patterns.length === 0) return [];
  const rows = await selectRows<{ customer: Customer }>(container, MATCHING, { patterns });
  return distinctCustomers(rows.map(({ customer }) => customer)).slice(0, SUGGESTIONS);
}
