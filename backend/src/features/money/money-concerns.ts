import { moneyConcerns } from "@lbl/domain/money/concerns";
import type { Concern } from "@lbl/domain/money/owner-schemas";
import { formatRand, toRand } from "@lbl/domain/values/rand";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { selectRows } from "../../runtime/database";
import { readSettings } from "../platform/settings";
import { nearDeadline } from "../order/near-deadline";
import { listOrders } from "../order/orders";

/** With the back-off between them, this many tries take about a minute. */
const TRIES_BEFORE_TELLING = 5;

const NOTICE_CONCERNS = {
  unmatched: ["notice_unmatched", "No order has that reference. Look it up in PayFast."],
  invalid: [
    "notice_invalid",
    "PayFast then disowned it, so it paid nothing. Look it up in PayFast.",
  ],
  received: ["notice_unconfirmed", "PayFast has not confirmed it yet. The shop keeps asking."],
  held: [
    "notice_unknown_sender",
    "The shop does not know that address as PayFast's, so it has paid nothing. Accept it if your PayFast account shows it.",
  ],
} as const;

/** PayFast's notices that paid nothing and are not dismissed. */
export async function noticeConcerns(
  container: MedusaContainer,
  only: { id?: string; reference?: string; state?: "held" } = {},
): Promise<Concern[]> {
  const notices = await container.resolve(SHOP_ORDER_MODULE).listPayfastNotices(
    {
      ...only,
      dismissed_at: null,
      $or: [
        { state: ["unmatched", "invalid", "held"] },
        { state: "received", attempts: { $gte: TRIES_BEFORE_TELLING } },
      ],
    },
    { order: { created_at: "ASC" } },
  );
  return notices.flatMap(({ id, state, reference, payment_id, cents, sender }) => {
    if (state === "recorded" || state === "noted") return [];
    const [kind, advice] = NOTICE_CONCERNS[state];
    const amount = toRand(cents);
    const from = state === "held" ? ` from ${sender}` : "";
    const message = `Payment ${payment_id} of ${formatRand(amount)} was reported for "${reference}"${from}. ${advice}`;
    return {
      kind,
      reference: state === "unmatched" ? null : reference,
      notice_id: id,
      amount,
      message,
    };
  });
}

/** It is tried each minute. */
const MIRROR_FAILURES_BEFORE_TELLING = 3;

export async function mirrorConcerns(container: MedusaContainer): Promise<Concern[]> {
  const failing = await selectRows<{ reference: string }>(
    container,
    "select reference from shop_order where mirrored = false and deleted_at is null and mirror_failures >= :tries",
    { tries: MIRROR_FAILURES_BEFORE_TELLING },
  );
  return failing.map(({ reference }) => ({
    kind: "mirror_failing",
    reference,
    notice_id: null,
    amount: 0,
    message:
      "The order is safe, but its stock and Medusa's record of it could not be brought up to date. The shop keeps trying, and its log says why.",
  }));
}

/** All the money that the owner has to sort out, oldest order first. */
export async function listMoneyConcerns(container: MedusaContainer): Promise<Concern[]> {
  const settings = await readSettings(container);
  const orders = await listOrders(
    container,
    {
      $or: [
        { owes_refund: true },
        { undecided: true },
        {
          paid: false,
          listed: true,
          status: { $ne: "cancelled" },
          due_cents: { $gt: 0 },
          $or: [
            { held_cents: { $gt: 0 } },
            { units_held: { $gt: settings.unpaid_units_limit } },
            ...nearDeadline(settings),
          ],
        },
      ],
    },
    { order: { placed_at: "ASC" } },
  );
  const now = new Date();
  return [
    ...(await noticeConcerns(container)),
    ...orders.flatMap((order) => moneyConcerns(order, settings, now)),
    ...(await mirrorConcerns(container)),
  ];
}
