import type { OrderListQuery, OrderView, OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { searchWords } from "@lbl/domain/values/folded-text";
import { parseReference } from "@lbl/domain/values/reference";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import type { OrderFilters } from "../../modules/shop-order/service";
import { readSettings } from "../platform/settings";
import { toOwnerOrder } from "./owner-order";

const VIEW_FILTERS: Record<OrderView, OrderFilters> = {
  awaiting_payment: { paid: false, status: { $ne: "cancelled" }, closed_at: null },
  to_print: { paid: true, status: ["pending", "confirmed", "started_printing"] },
  to_pack: { status: "finished_printing" },
  to_send: { status: "packed" },
};

const SORT_COLUMNS: Record<OrderListQuery["sort"], string> = {
  reference: "reference",
  customer: "customer_name",
  total: "total_cents",
  status: "status_rank",
  created_at: "placed_at",
};

/** Folded words hold only letters and digits, so nothing in them is a wildcard. */
function searchFilter(query: string): OrderFilters {
  const words = searchWords(query).map((word) => ({ search_text: { $like: `%${word}%` } }));
  const reference = parseReference(query);
  if (words.length === 0) return query ? { id: [] } : {};
  return reference ? { $or: [{ reference }, { $and: words }] } : { $and: words };
}

export async function listOwnerOrders(
  container: MedusaContainer,
  { q = "", view, sort, direction, limit, offset, ...columns }: OrderListQuery,
): Promise<{ orders: OwnerOrder[]; count: number; limit: number; offset: number }> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const filters = {
    ...columns,
    listed: true,
    $and: [searchFilter(q), view ? VIEW_FILTERS[view] : {}],
  };
  const order = { [SORT_COLUMNS[sort]]: direction.toUpperCase(), id: "DESC" };
  const [page, count] = await shopOrders.listAndCountShopOrders(filters, {
    select: ["id"],
    order,
    take: limit,
    skip: offset,
  });
  const orders = await shopOrders.listOrders({ id: page.map(({ id }) => id) }, { order });
  const settings = await readSettings(container);
  return { orders: orders.map((found) => toOwnerOrder(found, settings)), count, limit, offset };
}
