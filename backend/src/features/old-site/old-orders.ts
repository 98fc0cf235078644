import { type Line, lineCents } from "@lbl/domain/line/line";
import {
  LIVE_FOR_MS,
  newestOf,
  type OldOrder,
  oldOrder,
  placedAt,
  referenceIn,
} from "@lbl/domain/old-site/order-rows";
import type { Outcome } from "@lbl/domain/old-site/schemas";
import { timeReader } from "@lbl/domain/old-site/times";
import {
  isBehind,
  isFinished,
  linkedLines,
  type OldWord,
  wordOf,
} from "@lbl/domain/order/moving-in";
import type { PreparedOrder } from "@lbl/domain/order/new-order";
import type { Order } from "@lbl/domain/order/order";
import { priceLines } from "@lbl/domain/order/pricing";
import type { Cells } from "@lbl/domain/values/cells";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import { toCents, toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import { selectRows } from "../../runtime/database";
import { abandonCrashedPlacements } from "../../workflows/abandon-placement";
import { draftOf } from "../checkout/place-entered";
import { placeOrder } from "../checkout/place-order";
import { todaysVat } from "../checkout/todays-vat";
import { changeOrders } from "../order/change-order";
import { findOrder, lookUpOrder } from "../order/orders";
import { bring } from "./bring";
import { asked, eachRow } from "./each-row";
import type { Move } from "./move";
import { oldLines } from "./old-lines";

/** The old site kept only the total. What it has over the lines is shipping, and what it lacks a discount. */
function priced(old: OldOrder, lines: Line[], vat: Order["vat"]): PreparedOrder {
  const { customer, delivery, payment_method } = old;
  const over = lines.reduce((rest, line) => rest - lineCents(line), toCents(old.total));
  const discount = { code: "Discount", promotion_id: null, percent: null, product_ids: null };
  const discounts = over < 0 ? [{ ...discount, cents: -over }] : [];
  return {
    ...{ customer, delivery, payment_method, lines, discounts, vat },
    ...priceLines({ lines, discounts, shipping: toRand(Math.max(0, over)), vat }),
    ...{ company: null, billing_address: null, notes: null, promo_code: null },
    ...{ source: "import", shipping_is_set: false, deposit_cents: 0, whatsapp_updates: false },
  };
}

/** An export that is older than the last takes nothing back. */
function withoutStaleNews({ status, payment, ...details }: OldWord, here: Order): Partial<OldWord> {
  return {
    ...details,
    ...(!isBehind(status, wordOf(here).status) && { status }),
    ...(payment > 0 && { payment }),
  };
}

async function refuseIfTaken(move: Move, old: OldOrder, here: Order | undefined): Promise<void> {
  const { reference, old_id } = old;
  if (here?.moved_in) {
    if (!old_id || [old_id, ""].includes(here.moved_in.old_id)) return;
    throw new ShopError("not_allowed", `It is a duplicate: another order came in as ${reference}.`);
  }
  const sql = "select from shop_order where reference = :reference and deleted_at is null";
  if ((await selectRows(move.container, sql, { reference })).length > 0)
    throw new ShopError("not_allowed", `This shop has used the reference ${reference} already.`);
}

async function bringOrder(
  move: Move,
  row: Cells,
  old: OldOrder,
  is_stale: boolean,
): Promise<Outcome> {
  const { container } = move;
  const { reference, customer, delivery, progress: status, old_id, placed_at, remark } = old;
  const here = await lookUpOrder(container, reference);
  await refuseIfTaken(move, old, here);
  if (here?.erased_at) {
    row.notes.length = 0;
    return "unchanged";
  }
  const lines = await oldLines(move, old.lines);
  const isLive = !is_stale && !isFinished(status);
  // Only an order that is still to be paid gets an invoice here.
  const order = priced(old, lines, old.paid ? null : await todaysVat(container));
  const word = { customer, delivery, status, payment: old.paid ? toCents(old.total) : 0 };
  if (order.discounts.length > 0)
    row.notes.push("Its total is less than its lines, so it shows a discount.");
  if (old.paid && status.steps.at(-1)?.status === "cancelled")
    row.notes.push("It was paid and cancelled. Check that it was refunded.");

  /** Under the lock, so that what the owner has just done is not written over. */
  const follow = (seen: Order | undefined, fresh: Partial<OldWord>): Promise<Order> =>
    changeOrders(container, async () => {
      const now = await findOrder(container, reference);
      if (stableJson(now) !== stableJson(seen))
        throw new ShopError("busy", `${reference} has just changed.`);
      return { steps: [[now, { type: "followOldSite", ...fresh, lines }]] };
    });

  let isLinked = here !== undefined && linkedLines(here, lines) !== null;
  const outcome = await bring<OldWord>(move, row, {
    key: `orders ${reference}`,
    fields: here ? withoutStaleNews(word, here) : word,
    columns: { customer: "customer_email", delivery: "shipping_address" },
    find: () => Promise.resolve(here?.id),
    async add() {
      const arrival = { type: "moveIn", ...word, old_id, placed_at, remark, is_stale } as const;
      const draft = await draftOf(container, order);
      const placed = await placeOrder(container, {
        findPlaced: () => Promise.resolve(undefined),
        prepare: () =>
          Promise.resolve({ order, draft, reference, cart: null, news: [], actions: [arrival] }),
      });
      return placed.id;
    },
    read: () => Promise.resolve(here && wordOf(here)),
    async change(_, fresh) {
      await follow(here, fresh);
      isLinked = false;
    },
  });
  if (isLinked && !move.isDryRun) await follow(here, {});
  if (outcome === "added" && isLive) move.report.live_orders++;
  return isLinked && outcome === "unchanged" ? "updated" : outcome;
}

const NEWEST =
  "select max(placed_at) as at from shop_order where source = 'import' and deleted_at is null";

const OLDER_PAGE =
  "Newer orders have come in before. An older export can set prices and counts back, and its own last 30 days count as live work. If this is one page of the table, choose all the pages together.";

export async function moveOrders(move: Move): Promise<void> {
  const rows = move.rowsOf("orders");
  const timeOf = timeReader(rows, "created_at");
  const times = rows.flatMap(
    (row) => asked(row, (cells) => Date.parse(placedAt(cells, timeOf))) ?? [],
  );
  const newest = newestOf(times, Date.now());
  const [earlier] = await selectRows<{ at: Date | null }>(move.container, NEWEST);
  if (newest > 0 && Number(earlier?.at) - newest > HOUR_MS)
    move.note("adjusted", { table: "orders", row: "", reason: OLDER_PAGE });
  if (rows.length > 0 && !move.isDryRun) await abandonCrashedPlacements(move.container);
  await eachRow(move, {
    table: "orders",
    idOf: referenceIn,
    nameOf: (row) => row.text("reference_code", 20),
    rankOf: (row) => placedAt(row, timeOf),
    bring(row) {
      const old = oldOrder(row, timeOf);
      return bringOrder(move, row, old, newest - Date.parse(old.placed_at) > LIVE_FOR_MS);
    },
  });
}
