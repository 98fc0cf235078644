import { createHmac } from "node:crypto";
import type { Customer } from "@lbl/domain/api/checkout";
import { HOUR_MS } from "@lbl/domain/calendar";
import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readSettings } from "../../queries/settings";
import { selectRows } from "../../runtime/database";
import { environment } from "../../runtime/environment";
import type { BasketLine } from "./basket-lines";

/** A mobile carrier puts many shoppers behind one address. */
const SHOPPERS_PER_ADDRESS = 4;

export interface Hold {
  visitor: string;
  units_held: number;
}

const HELD = `
  select coalesce(sum(units_held) filter (where email = :email or phone = :phone), 0)::int as by_shopper,
         coalesce(sum(units_held) filter (where visitor = :visitor), 0)::int as by_address
  from shop_order where status = 'pending' and not paid and placement = 'placed' and deleted_at is null`;

/** Orders reserve stock before they are paid, so one visitor could otherwise empty the shelves. */
export async function checkUnpaidHold(
  container: MedusaContainer,
  lines: BasketLine[],
  { email, phone }: Customer,
  address: string,
): Promise<Hold> {
  const visitor = createHmac("sha256", process.env.COOKIE_SECRET ?? "")
    .update(address)
    .digest("base64url");
  const units_held = lines
    .filter((line) => line.draws.length > 0)
    .reduce((units, line) => units + line.quantity * (line.unit_count ?? 1), 0);
  if (units_held === 0 || environment().RATE_LIMITS === "off") return { visitor, units_held };

  const { unpaid_units_limit: limit } = await readSettings(container);
  const [held] = await selectRows<{ by_shopper: number; by_address: number }>(container, HELD, {
    email,
    phone,
    visitor,
  });
  const { by_shopper = 0, by_address = 0 } = held ?? {};
  if (by_shopper + units_held > limit || by_address + units_held > limit * SHOPPERS_PER_ADDRESS) {
    throw new ShopError(
      "rate_limited",
      `We hold at most ${limit} unpaid items for one shopper. Pay or cancel an earlier order, or contact us about a larger one.`,
      { retryAfterSeconds: HOUR_MS / 1000 },
    );
  }
  return { visitor, units_held };
}
