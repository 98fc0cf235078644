import { UNLISTED_LOCKER } from "../delivery/locker-schemas.ts";
import type { Province } from "../delivery/methods.ts";
import type { Delivery } from "../delivery/schemas.ts";
import type { Customer } from "../order/schemas.ts";
import type { Cells } from "../values/cells.ts";
import { email } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { parsePhone } from "../values/phone.ts";

/** The old site kept no province. Each has the postal codes from its number up, but for some border towns. */
const FIRST_POSTAL_CODES: [number, Province][] = [
  [1, "Gauteng"],
  [300, "North West"],
  [500, "Limpopo"],
  [1000, "Mpumalanga"],
  [1400, "Gauteng"],
  [2200, "Mpumalanga"],
  [2500, "North West"],
  [2900, "KwaZulu-Natal"],
  [4731, "Eastern Cape"],
  [6500, "Western Cape"],
  [8200, "Northern Cape"],
  [9000, "Free State"],
];

export function deliveryIn(row: Cells): Delivery {
  const lines = row.raw("shipping_address").split(/\s*\n\s*/);
  const address = row.clip(
    "shipping_address",
    lines.join(", ").replace(/\s+/g, " "),
    LIMITS.addressLine,
  );
  const city = row.text("city", LIMITS.name);
  // A spreadsheet drops the zero in front.
  const postal_code = row
    .text("postal_code", 20)
    .replace(/^\d{1,3}$/, (code) => code.padStart(4, "0"));
  const method = row.text("shipping_method");
  if (/locker.*locker/i.test(method)) {
    // The old site never asked which one.
    const name = ["A locker near", [address, city].filter(Boolean).join(", ") || "the buyer"].join(
      " ",
    );
    const locker = { code: UNLISTED_LOCKER, name, address, town: city, postal_code };
    return { method: "locker-to-locker", locker };
  }
  const isCollected = /collect/i.test(method);
  if (!isCollected && !/door/i.test(method))
    row.notes.push(
      `Its way of delivery is unknown, so it is ${address ? "to the door" : "collected"}.`,
    );
  if (isCollected || !(address || /door/i.test(method))) return { method: "free-collection" };
  if (!/^\d{4}$/.test(postal_code))
    row.notes.push("It has no postal code, so its province is a guess.");
  const [, province = "Free State"] =
    FIRST_POSTAL_CODES.findLast(([first]) => first <= Number(postal_code)) ?? [];
  return { method: "locker-to-door", address, city, province, postal_code };
}

/** A malformed phone number or e-mail address is left out, and is in `remark` as it was typed. */
export function buyerIn(row: Cells): { customer: Customer; remark: string } {
  const [first_name = "", ...rest] = row.text("customer_name", LIMITS.name).split(" ");
  const remarks: string[] = [];
  function tidied(
    column: string,
    what: string,
    tidy: (typed: string) => string | null | undefined,
  ): string {
    const typed = row.text(column, 254);
    const value = typed && tidy(typed);
    if (typeof value === "string") return value;
    remarks.push(`On the old site, the ${what} was "${typed}".`);
    row.notes.push(`Its ${what} is malformed, and is kept in the order's private notes.`);
    return "";
  }
  const customer = {
    ...{ first_name, last_name: rest.join(" ") },
    email: tidied("customer_email", "e-mail address", (typed) => email.safeParse(typed).data),
    phone: tidied("customer_phone", "phone number", parsePhone),
  };
  return { customer, remark: remarks.join(" ") };
}
