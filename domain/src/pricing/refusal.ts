import { formatDateTime } from "../values/calendar.ts";
import { formatRand, toCents } from "../values/rand.ts";
import type { Code } from "./schemas.ts";

/** Why a code took nothing off goods of this price. Null when only Medusa's rules could say. */
export function whyRefused(
  { terms, standing, starts_at, uses, limit }: Code,
  goods: number,
): string | null {
  if (!terms) return null;
  const { minimum, kind, once_each } = terms;
  if (standing === "ended") return "This code has ended.";
  if (standing === "waiting") return `This code works from ${formatDateTime(starts_at ?? "")}.`;
  if (limit !== null && uses >= limit) return "This code has been used up.";
  if (minimum && toCents(goods) < toCents(minimum))
    return `This code is for ${formatRand(minimum)} of goods or more. Add ${formatRand(minimum - goods)} to use it.`;
  if (kind === "free_shipping")
    return `This code takes off shipping, which is free here already${once_each ? ", or you have used it before" : ""}.`;
  return once_each
    ? "This code works once for each customer, and only on the shop's own products."
    : "This code is only for the shop's own products.";
}
