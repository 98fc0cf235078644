import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  allTold,
  type KnownTroubles,
  reviewTroubles,
  troubleAlerts,
} from "@lbl/domain/alert/trouble";
import type { MedusaContainer } from "@medusajs/framework/types";
import { alertMessages } from "../../modules/outbox/alert-message";
import { enqueue } from "../../modules/outbox/queue";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { withNamedLock } from "../../runtime/named-lock";
import { storeSetting } from "../platform/settings";
import { listDevices } from "./devices";
import { listTroubles } from "./troubles";

/** Trouble is worked out and never stored, so what is new shows only against the last look, kept here. */
const GROUP = "troubles";

export async function alertNewTrouble(container: MedusaContainer): Promise<void> {
  if ((await listDevices(container)).length === 0) return;
  await withNamedLock(container, "troubles", async (transaction) => {
    const before = await container
      .resolve(SHOP_SETTINGS_MODULE)
      .readGroup<{ known: KnownTroubles }>(GROUP, { known: {} });
    const { known, due } = reviewTroubles(before.known, await listTroubles(container), new Date());
    if (isDeepStrictEqual(known, before.known)) return;
    await storeSetting(transaction, GROUP, { known });
    const alerts = troubleAlerts(`trouble:${randomUUID()}`, due);
    await enqueue(transaction, await alertMessages(transaction, alerts));
  });
}

/** Nothing looks while there is no device. What the first one finds is on Today already, and no news. */
export function passOverPresentTrouble(container: MedusaContainer): Promise<void> {
  return withNamedLock(container, "troubles", async (transaction) =>
    storeSetting(transaction, GROUP, { known: allTold(await listTroubles(container)) }),
  );
}
