// `npm run bench [-- part…]`: measures throwaway shops, and fails if a target is missed.
import { cpus, totalmem } from "node:os";
import { openTestRun } from "../shop/test-run.ts";
import { type BenchShop, LARGE, type Size, SMALL, startBenchShop } from "./bench-shop.ts";
import { benchFeed } from "./feed.ts";
import { benchGrowth } from "./growth.ts";
import { benchHeavy } from "./heavy.ts";
import { benchLighthouse } from "./lighthouse.ts";
import { benchBusy, benchSoak } from "./mixed-load.ts";
import { benchModels } from "./models.ts";
import { benchMoveIn } from "./move-in.ts";
import { benchOrderRate } from "./order-rate.ts";
import { benchOrder } from "./orders.ts";
import { benchList, benchPage, benchSearch } from "./reads.ts";
import { benchRush } from "./rush.ts";
import { benchReports } from "./reports.ts";
import { benchTenfold } from "./tenfold.ts";

const shops = new Map<Size, BenchShop>();

async function shopOf(size: Size): Promise<BenchShop> {
  if (!shops.has(size)) shops.set(size, await startBenchShop(size));
  return shops.get(size)!;
}

const PARTS: Record<string, () => Promise<void>> = {
  list: async () => benchList(await shopOf(SMALL)),
  search: async () => benchSearch(await shopOf(SMALL)),
  order: async () => benchOrder(await shopOf(SMALL)),
  page: async () => benchPage(await shopOf(SMALL)),
  lighthouse: async () => benchLighthouse(await shopOf(SMALL)),
  models: async () => benchModels(await shopOf(SMALL)),
  busy: async () => benchBusy(await shopOf(SMALL)),
  growth: async () => benchGrowth(await shopOf(SMALL), await shopOf(LARGE)),
  feed: async () => benchFeed(await shopOf(LARGE)),
  reports: async () => benchReports(await shopOf(LARGE)),
  heavy: benchHeavy,
  tenfold: benchTenfold,
  "order-rate": benchOrderRate,
  rush: benchRush,
  "move-in": benchMoveIn,
  soak: async () => benchSoak(await shopOf(LARGE)),
};

const names = Object.keys(PARTS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${names.join(", ")}.`);
  process.exit(2);
}

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0].model}, ${gigabytes} GB, Node ${process.version}`);
const close = await openTestRun(["domain", "demo", "backend", "storefront"]);
try {
  for (const name of asked.length > 0 ? asked : names.filter((part) => part !== "soak"))
    await PARTS[name]();
} finally {
  for (const { shop } of shops.values()) await shop.stop();
  await close();
}
