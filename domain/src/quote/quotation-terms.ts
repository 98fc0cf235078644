import { MONTHS } from "../values/day-name.ts";
import { formatRand } from "../values/rand.ts";

/** Its page, its PDF and its e-mail say the same. The page loads this, so it uses no zod. */

interface Terms {
  total: number;
  deposit: number;
  deposit_percent: number;
  lead_days: number;
  valid_until: string;
}

/** `2027-01-14` is `14 Jan 2027`. */
export function longDate(date: string): string {
  const day = new Date(date);
  return [day.getUTCDate(), MONTHS[day.getUTCMonth()], day.getUTCFullYear()].join(" ");
}

/** A deposit of the whole price is none: delivery is then paid with it. */
export function hasDeposit({ total, deposit }: Pick<Terms, "total" | "deposit">): boolean {
  return deposit > 0 && deposit < total;
}

export function termsOf(
  terms: Terms,
): Record<"payment" | "lead" | "delivery" | "validity", string> {
  const { deposit, deposit_percent, lead_days, valid_until } = terms;
  const days = lead_days === 1 ? "1 business day" : `${lead_days} business days`;
  return {
    payment: hasDeposit(terms)
      ? `If you accept, a ${deposit_percent}% deposit of ${formatRand(deposit)} starts the work. The balance follows when the printing is done.`
      : "If you accept, payment in full starts the work.",
    lead: `We expect it to be ready ${days} after that payment reaches us.`,
    delivery:
      "Delivery is not included. You choose collection or a courier, and see any charge, before you accept.",
    validity: `This offer is open until the end of ${longDate(valid_until)}.`,
  };
}
