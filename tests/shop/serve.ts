// A throwaway demo shop, quickly, to look at or to point test runs at with TEST_SHOP.
// With --sample-orders it is a new demo as a newcomer gets it, which the tests do not expect.
import { listenForStop, untilStopping } from "../../launcher/bootstrap/stop.mjs";
import { PART_NAMES } from "../../launcher/src/build/parts.ts";
import { sharedShop } from "./shared-shop.ts";
import { startShop } from "./start-shop.ts";
import { openTestRun } from "./test-run.ts";

listenForStop();
const skipDashboard = process.argv.includes("--skip-dashboard");
const close = await openTestRun(
  PART_NAMES.filter((part) => part !== "dashboard" || !skipDashboard),
);
try {
  const shop = process.argv.includes("--sample-orders")
    ? { ...(await startShop({ fresh: true, env: { SAMPLE_ORDERS: "on" } })), env: {} }
    : await sharedShop();
  const { url, owner, dataDir, env } = shop;
  const settings = Object.entries({ TEST_SHOP: dataDir, ...env }).map((pair) => pair.join("="));
  console.log(`${url}  ${owner.email}  ${owner.password}  (process ${process.pid})`);
  console.log(settings.join(" "));
  await untilStopping();
  await shop.stop();
} finally {
  await close();
}
