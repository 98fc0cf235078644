import type { OrderListQuery, OrderView, OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { searchWords } from "@lbl/domain/values/folded-text";
import { parseReference } from "@lbl/domain/values/reference";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { readSettings } from "../platform/settings";
import { type OrderFilters, ordersNamed } from "./orders";
import { toOwnerOrder } from "./owner-order";

const QUEUED = { may_start: true, status: QUEUED_STATUSES };

const VIEW_FILTERS: Record<OrderView, OrderFilters> = {
  awaiting_payment: {
    paid: false,
    on_deposit: false,
    status: { $ne: "cancelled" },
    closed_at: null,
  },
  to_print: { ...QUEUED, minutes_left: { $gt: 0 } },
  // An order that the shelf fills has nothing to print, even if it is moved back.
  to_pack: {
    $or: [
      { status: "finished_printing", undecided: false, closed_at: null },
      { ...QUEUED, minutes_left: 0 },
    ],
  },
  to_send: { status: "packed", undecided: false, closed_at: null },
};

const SORT_COLUMNS: Record<OrderListQuery["sort"], string> = {
  reference: "reference",
  customer: "customer_name",
  total: "total_cents",
  status: "status_rank",
  created_at: "placed_at",
  changed_at: "updated_at",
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
  { q = "", view, sort, direction, limit, offset, changed_since, ...columns }: OrderListQuery,
): Promise<{ orders: OwnerOrder[]; count: number; limit: number; offset: number }> {
  const shopOrders = container.resolve(SHOP_ORDER_MODULE);
  const filters = {
    ...columns,
    // Whoever keeps a copy of the orders must hear of a deletion too.
    ...(changed_since
      ? { placement: "placed", updated_at: { $gte: changed_since } }
      : { listed: true }),
    $and: [searchFilter(q), view ? VIEW_FILTERS[view] : {}],
  };
  const order = { [SORT_COLUMNS[sort]]: direction.toUpperCase(), id: "DESC" };
  const [page, count] = await shopOrders.listAndCountShopOrders(filters, {
    select: ["id", "reference"],
    order,
    take: limit,
    skip: offset,
  });
  const orders = await ordersNamed(
    container,
    page.map(({ reference }) => reference),
  );
  const settings = await readSettings(container);
  return { orders: orders.map((found) => toOwnerOrder(found, settings)), count, limit, offset };
}
