import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { dataFolder } from "../../launcher/src/data-folder.ts";
import { act, connect, ok, placeOrder } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const { pids } = dataFolder(shop.dataDir).running.read()!;

test.runIf(existsSync("/proc"))(
  "200 open tracking pages get a change within 2 s, and leave no connection behind",
  async () => {
    const order = await placeOrder(api);
    const openFiles = () => readdirSync(`/proc/${pids.backend}/fd`).length;
    const before = openFiles();
    const closing = new AbortController();
    const pages = Array.from({ length: 200 }, () => "");
    const reading = pages.map(async (_, at) => {
      const { body } = await fetch(`${shop.url}/store/tracking/${order.reference}/events`, {
        headers: api.store.headers,
        signal: closing.signal,
      });
      for await (const text of body!.pipeThrough(new TextDecoderStream())) pages[at] += text;
    });
    const showing = (status: string) => pages.filter((page) => page.includes(`"${status}"`)).length;
    await expect.poll(() => showing("pending")).toBe(200);
    expect(openFiles()).toBeGreaterThan(before + 150);

    await ok(act(api, order, "status", { status: "packed" }));
    await expect.poll(() => showing("packed"), { timeout: 2000 }).toBe(200);
    closing.abort();
    await Promise.allSettled(reading);
    // The database's pool has grown a little under the load.
    await expect.poll(openFiles).toBeLessThan(before + 20);
  },
);
