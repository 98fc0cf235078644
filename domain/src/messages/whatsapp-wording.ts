import type { DeliveryMethod } from "../delivery/methods.ts";
import type { OrderStatus } from "../order/status.ts";

export const DEFAULT_WORDING = {
  confirmed: "Hi {name}, your {shop} order {reference} is confirmed. Follow it here: {link}",
  started_printing:
    "Hi {name}, we have started printing your order {reference}. Follow it here: {link}",
  finished_printing:
    "Hi {name}, your order {reference} has finished printing. Follow it here: {link}",
  packed: "Hi {name}, your order {reference} is packed. Follow it here: {link}",
  couriered:
    "Hi {name}, your order {reference} is on its way. Waybill number: {waybill}. Follow it here: {link}",
  ready_for_collection:
    "Hi {name}, your order {reference} is ready to collect at {address} ({hours}). Details: {link}",
  received:
    "Hi {name}, thank you for choosing {shop}. We hope that you enjoy order {reference}! {link}",
};

export type Wording = typeof DEFAULT_WORDING;
export type Occasion = keyof Wording;

export const PLACEHOLDERS = [
  "name",
  "reference",
  "link",
  "waybill",
  "shop",
  "address",
  "hours",
] as const;

export type Fillings = Record<(typeof PLACEHOLDERS)[number], string>;

const PLACEHOLDER = /\{+([^{}]*)\}+/g;

function placeholderNamed(typed: string): keyof Fillings | undefined {
  return PLACEHOLDERS.find((name) => name === typed.trim().toLowerCase());
}

export function unknownPlaceholders(wording: string): string[] {
  return [...wording.matchAll(PLACEHOLDER)]
    .filter(([, typed = ""]) => !placeholderNamed(typed))
    .map(([whole]) => whole);
}

/** In one pass, so that a name such as `{link}` stays what it is. */
export function fillIn(wording: string, fillings: Fillings): string {
  return wording.replace(PLACEHOLDER, (whole, typed: string) => {
    const name = placeholderNamed(typed);
    return name ? fillings[name] : whole;
  });
}

/** Which wording goes with a status. Pending and cancelled have none. */
export function occasionOf(status: OrderStatus, method: DeliveryMethod): Occasion | null {
  if (status === "pending" || status === "cancelled") return null;
  return status === "couriered" && method === "free-collection" ? "ready_for_collection" : status;
}
