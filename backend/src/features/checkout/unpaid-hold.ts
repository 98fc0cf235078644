import type { NewLine } from "@lbl/domain/line/line";
import { isWithinHold, unitsHeld } from "@lbl/domain/order/unpaid-hold";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { environment } from "../../runtime/environment";
import { visitorHash } from "../../runtime/visitor";
import { readSettings } from "../platform/settings";

/** What a request shows of who sent it. */
export interface Visitor {
  address: string;
  earlier_order_keys?: string[];
}

/**
 * Anyone can type a phone number or an e-mail address, and a carrier puts many shoppers behind one
 * network address. So an order is this visitor's only by its key, or by both kinds of address.
 */
const UNPAID = `
  select units_held from shop_order
  where status = 'pending' and not paid and billed_cents is null and placement = 'placed' and deleted_at is null
    and units_held > 0 and (key = any(:keys) or visitor = :visitor and email = :email)`;

/** Refuses a visitor who keeps reserving stock and pays for none of it. Gives their keyed hash. */
export async function checkUnpaidHold(
  container: MedusaContainer,
  { lines, totals }: { lines: NewLine[]; totals: { total: number } },
  email: string,
  { address, earlier_order_keys: keys = [] }: Visitor,
): Promise<string> {
  const visitor = visitorHash(address);
  const units_held = unitsHeld(lines);
  if (units_held === 0 || totals.total === 0 || environment().RATE_LIMITS === "off") return visitor;

  const { unpaid_units_limit: limit } = await readSettings(container);
  const earlier = await selectRows<{ units_held: number }>(container, UNPAID, {
    keys,
    visitor,
    email,
  });
  if (isWithinHold([units_held, ...earlier.map((order) => order.units_held)], limit))
    return visitor;
  const orders = earlier.length === 1 ? "an unpaid order" : `${earlier.length} unpaid orders`;
  throw new ShopError(
    "rate_limited",
    `You already have ${orders}. Beside your largest order we hold at most ${limit} unpaid items. Pay or cancel an earlier order, or contact us.`,
    { retryAfterSeconds: HOUR_MS / 1000 },
  );
}
