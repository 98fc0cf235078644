import { createHmac } from "node:crypto";
import { isWithinHold } from "@lbl/domain/order/unpaid-hold";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { environment } from "../../runtime/environment";
import { readSettings } from "../platform/settings";
import type { PricedLine } from "./basket-lines";

/** What a request shows of who sent it. */
export interface Visitor {
  address: string;
  earlier_order_keys?: string[];
}

export interface Hold {
  visitor: string;
  units_held: number;
}

/**
 * Anyone can type a phone number or an e-mail address, and a carrier puts many shoppers behind one
 * network address. So an order is this visitor's only by its key, or by both kinds of address.
 */
const UNPAID = `
  select units_held from shop_order
  where status = 'pending' and not paid and placement = 'placed' and deleted_at is null
    and units_held > 0 and (key = any(:keys) or visitor = :visitor and email = :email)`;

/** Refuses a visitor who keeps reserving stock and pays for none of it. */
export async function checkUnpaidHold(
  container: MedusaContainer,
  { lines, totals }: { lines: PricedLine[]; totals: { total: number } },
  email: string,
  { address, earlier_order_keys: keys = [] }: Visitor,
): Promise<Hold> {
  const visitor = createHmac("sha256", process.env.COOKIE_SECRET ?? "")
    .update(address)
    .digest("base64url");
  const units_held = lines
    .filter((line) => line.draws.length > 0)
    .reduce((units, line) => units + line.quantity * (line.unit_count ?? 1), 0);
  const hold = { visitor, units_held };
  if (units_held === 0 || totals.total === 0 || environment().RATE_LIMITS === "off") return hold;

  const { unpaid_units_limit: limit } = await readSettings(container);
  const earlier = await selectRows<Hold>(container, UNPAID, { keys, visitor, email });
  if (isWithinHold([units_held, ...earlier.map((order) => order.units_held)], limit)) return hold;
  const orders = earlier.length === 1 ? "an unpaid order" : `${earlier.length} unpaid orders`;
  throw new ShopError(
    "rate_limited",
    `You already have ${orders}. Beside your largest order we hold at most ${limit} unpaid items. Pay or cancel an earlier order, or contact us.`,
    { retryAfterSeconds: HOUR_MS / 1000 },
  );
}
