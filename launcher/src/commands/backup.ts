import { resolve } from "node:path";
import { backUpTo } from "../backup/make-backup.ts";
import { runRound, type Round } from "../backup/round.ts";
import { requireShop, withShop, type OpenShop } from "../database/shop-database.ts";
import { readSettings } from "../settings.ts";

function inShop(work: (shop: OpenShop) => Promise<void>): Promise<void> {
  const settings = readSettings();
  requireShop(settings);
  return withShop(settings, work);
}

export const backup = (round: Round): Promise<void> => inShop((shop) => runRound(shop, round));

export const backupTo = (path: string): Promise<void> =>
  inShop((shop) => backUpTo(shop, resolve(path)));
