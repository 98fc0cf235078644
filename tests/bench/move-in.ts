import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { makeReference } from "@lbl/domain/values/reference";
import { aProduct, connect, placeOrder, singles } from "../builders/index.ts";
import { type Files, hasSampleExports, importFiles, sampleExport } from "../builders/old-site.ts";
import { startShop } from "../shop/index.ts";
import { heading, reportFigure } from "./report.ts";
import { timed } from "./timing.ts";

const SHOPPER_EVERY_MS = 3000;

function withoutPictures(times: number): Files {
  const files = Object.entries(sampleExport("json")).map(([name, text]) => [
    name,
    text.replace(/http:\/\/127[^"]*/g, ""),
  ]);
  const { "orders.json": text, ...rest } = Object.fromEntries(files);
  const orders = JSON.parse(text);
  const copy = () =>
    orders.map((order: object) => ({
      ...order,
      id: randomUUID(),
      reference_code: makeReference(randomInt),
    }));
  return {
    ...rest,
    "orders.json": JSON.stringify([orders, ...Array.from({ length: times - 1 }, copy)].flat()),
  };
}

/** Into a new demo shop, until Medusa's records have caught up too, while a shopper keeps ordering. */
async function measure(times: number): Promise<{ seconds: number; slowest: number }> {
  const shop = await startShop();
  try {
    const api = await connect(shop);
    const items = [singles(await aProduct(api, { stock: 1_000_000 }))];
    await placeOrder(api, { items });
    const files = withoutPictures(times);
    let [isOver, slowest] = [false, 0];
    const moving = timed(async () => {
      await importFiles(api, files);
      while ((await api.sql("select from shop_order where not mirrored limit 1")).length > 0)
        await sleep(200);
    }).finally(() => (isOver = true));
    while (!isOver) {
      slowest = Math.max(slowest, await timed(() => placeOrder(api, { items })));
      await Promise.race([moving, sleep(SHOPPER_EVERY_MS)]);
    }
    return { seconds: (await moving) / 1000, slowest };
  } finally {
    await shop.stop();
  }
}

export async function benchMoveIn(): Promise<void> {
  heading("Moving in, without pictures");
  if (!hasSampleExports)
    return console.log("  Skipped: set SAMPLE_EXPORTS to the sample's folder.");
  const sample = await measure(1);
  reportFigure("The sample", sample.seconds, " s", { most: 60 });
  reportFigure("A shopper's slowest order", sample.slowest, " ms", { most: 2000 });
  const tenfold = await measure(10);
  reportFigure("With ten times the orders", tenfold.seconds / sample.seconds, " ×", { most: 12 });
  reportFigure("A shopper's slowest order", tenfold.slowest, " ms", { most: 2000 });
}
