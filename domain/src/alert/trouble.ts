import type { TroubledBooking } from "../delivery/courier-schemas.ts";
import type { Concern } from "../money/owner-schemas.ts";
import type { Order } from "../order/order.ts";
import { DAY_MS } from "../values/calendar.ts";
import { type Alert, orderPage, TODAY_PAGE } from "./alert.ts";

/** Something that needs sorting out. */
export interface Trouble {
  /** The same for as long as it is the same trouble. */
  key: string;
  /** One sentence, which names no customer. */
  text: string;
  /** The order whose page a tap opens. Without one it opens Today. */
  reference?: string | null;
  /** The owner knows of it, so they are told only if it is still there a day later. */
  isOwnDoing?: boolean;
}

/** By key: when each standing trouble was first seen, or `told`. */
export type KnownTroubles = Record<string, string>;

const TOLD = "told";

/** A trouble is told once. One that has gone is forgotten, and so is told again if it comes back. */
export function reviewTroubles(
  before: KnownTroubles,
  troubles: Trouble[],
  now: Date,
): { known: KnownTroubles; due: Trouble[] } {
  const known: KnownTroubles = {};
  const due: Trouble[] = [];
  for (const trouble of troubles) {
    const since = known[trouble.key] ?? before[trouble.key] ?? now.toISOString();
    const wait = trouble.isOwnDoing ? DAY_MS : 0;
    const isDue = since !== TOLD && now.getTime() - Date.parse(since) >= wait;
    known[trouble.key] = isDue ? TOLD : since;
    if (isDue) due.push(trouble);
  }
  return { known, due };
}

export const allTold = (troubles: Trouble[]): KnownTroubles =>
  Object.fromEntries(troubles.map(({ key }) => [key, TOLD]));

const MOST_NAMED = 3;

/** Troubles that are found together make one alert. */
export function troubleAlerts(cause: string, troubles: Trouble[]): Alert[] {
  if (troubles.length === 0) return [];
  const reference = troubles.length === 1 ? troubles[0]?.reference : null;
  const named = troubles.slice(0, MOST_NAMED).map(({ text }) => text);
  const notice = {
    title:
      troubles.length === 1 ? "Needs sorting out" : `${troubles.length} things need sorting out`,
    body: [...named, ...(troubles.length > MOST_NAMED ? ["Today has the rest."] : [])].join("\n"),
    page: reference ? orderPage(reference) : TODAY_PAGE,
    tag: reference ?? cause,
  };
  return [{ cause, kinds: ["trouble"], notice, reference }];
}

/** Whether the latest change to its money was a payment that its buyer made. */
function wasLastPaidByBuyer({ receipts, charges, refunds }: Order): boolean {
  const last = receipts.at(-1);
  return last?.source === "payfast" && [...charges, ...refunds].every(({ at }) => at <= last.at);
}

function isOwnDoing({ kind }: Concern, order: Order): boolean {
  if (kind === "refund_owed" || kind === "refunded_in_full") return true;
  return ["short", "over", "double", "late"].includes(kind) && !wasLastPaidByBuyer(order);
}

/** `order` is the one that the concern names, if there is one. */
export function moneyTroubles(concern: Concern, order?: Order): Trouble[] {
  const { kind, reference, notice_id, message } = concern;
  // Its message quotes what was sent, and only Today can accept or dismiss it.
  if (notice_id) return [{ key: notice_id, text: "A PayFast payment needs checking." }];
  const isOldSites = order?.source === "import" && !wasLastPaidByBuyer(order);
  if (!order || (isOldSites && kind !== "mirror_failing")) return [];
  const text = `${reference}: ${message}`;
  return [{ key: `${reference}:${kind}`, text, reference, isOwnDoing: isOwnDoing(concern, order) }];
}

export function parcelTrouble({ reference, trouble }: TroubledBooking): Trouble {
  const isUnneeded = trouble === "unneeded";
  const fault = isUnneeded ? "Its Pudo booking is no longer needed." : "Pudo reports a problem.";
  const text = `${reference}: ${fault}`;
  return { key: `${reference}:parcel:${trouble}`, text, reference, isOwnDoing: isUnneeded };
}
