import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import type { Env } from "./launch.ts";
import { sharedStandIns, type StandIn } from "./shared-settings.ts";
import { describeShop, startShop, type OwnShop, type Shop } from "./start-shop.ts";

export interface SharedShop extends Shop {
  /** The settings that its stand-ins gave it. */
  env: Env;
  /** Does nothing: the shop stops when the run ends. */
  stop(): Promise<void>;
}

/** The shop of this worker, started at first use. Other tests have used it and will, but not meanwhile. */
export async function sharedShop(): Promise<SharedShop> {
  const stop = async () => {};
  if (process.env.TEST_SHOP) {
    const shop = describeShop(resolve(process.env.TEST_SHOP), process.env);
    const logs = () => {
      throw new Error("The log of the shop in TEST_SHOP goes to its own terminal.");
    };
    return { ...shop, env: process.env, logs, stop };
  }
  const host = process.env.TEST_SHOP_HOST;
  if (!host) throw new Error("A test that needs a shop belongs under tests/, not beside the code.");
  const answer = await fetch(`${host}/${process.env.VITEST_POOL_ID ?? 1}`);
  if (!answer.ok) throw new Error(await answer.text());
  const { logFile, ...shop } = await answer.json();
  return { ...shop, logs: () => readFileSync(logFile, "utf8"), stop };
}

/**
 * Tests run in worker processes that come and go, so the runner's main process owns the shared
 * shops and starts each when it is first asked for. Returns the function that stops them.
 */
export async function hostSharedShops(): Promise<() => Promise<void>> {
  const standIns: StandIn[] = [];
  const shops = new Map<string, Promise<OwnShop>>();

  async function start() {
    const env: Env = {};
    for (const startStandIn of sharedStandIns) {
      const standIn = await startStandIn();
      standIns.push(standIn);
      Object.assign(env, standIn.env);
    }
    return startShop({ env });
  }

  const server = createServer(({ url: worker = "" }, response) => {
    if (!shops.has(worker)) shops.set(worker, start());
    shops.get(worker)!.then(
      (shop) => response.end(JSON.stringify(shop)),
      (error) => response.writeHead(500).end(String(error)),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  process.env.TEST_SHOP_HOST = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return async () => {
    server.close().closeAllConnections();
    await Promise.allSettled([...shops.values()].map(async (shop) => (await shop).stop()));
    for (const standIn of standIns) await standIn.stop();
  };
}
