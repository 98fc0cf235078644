import { readFileSync } from "node:fs";
import { type Api, aCustomer, connect, ok, runJob } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { heading, reportFigure } from "./report.ts";
import { fillCatalog, tryCatalog, tryProduct } from "./tenfold-catalog.ts";
import { fillOrders, tryLongOrder, tryManyOrders, tryQuotation } from "./tenfold-orders.ts";
import { tryParts, tryWorkshop } from "./tenfold-workshop.ts";

const HEAP_MB = 384;
const CAP = `--max-old-space-size=${HEAP_MB}`;

/** One that fails does not hide the others' figures. */
async function attempt(api: Api, part: (api: Api) => Promise<void>): Promise<void> {
  try {
    await part(api);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}

/** Each feature at ten times its usual size or at its limit, and just past that limit. Linux only. */
export async function benchTenfold(): Promise<void> {
  heading(`Ten times the usual size, with the backend's heap capped at ${HEAP_MB} MB`);
  const shop = await startShop({ env: { NODE_OPTIONS: CAP } });
  try {
    const filling = await connect(shop);
    await fillCatalog(filling);
    const regular = await fillOrders(filling, aCustomer());
    await filling.sql("vacuum analyze");
    await shop.restart();

    const api = await connect(shop);
    const { backend } = shop.pids();
    const ofBackend = (file: string) => readFileSync(`/proc/${backend}/${file}`, "utf8");
    if (!ofBackend("environ").includes(CAP)) throw new Error("The backend has no cap on its heap.");
    await runJob(api, "check-catalog");
    await ok(api.admin.get("/admin/shop/today"));

    await attempt(api, () => tryManyOrders(api, regular));
    for (const part of [tryLongOrder, tryQuotation, tryParts, tryWorkshop, tryCatalog, tryProduct])
      await attempt(api, part);

    if (shop.pids().backend !== backend) throw new Error(`The backend restarted:\n${shop.logs()}`);
    const peak = Number(/^VmHWM:\s+(\d+)/m.exec(ofBackend("status"))?.[1]);
    reportFigure("The backend's peak memory", peak / 1024, " MB");
  } finally {
    await shop.stop();
  }
}
