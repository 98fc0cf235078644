import { parseFeed } from "../builders/feed.ts";
import { changeProduct } from "../builders/index.ts";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportFigure, reportTiming } from "./report.ts";
import { download, timed, timingOf } from "./timing.ts";

const RUNS = 20;

/** Each download follows an edit, so that nothing prepared earlier can answer it. */
export async function benchFeed(bench: BenchShop): Promise<void> {
  const url = `${bench.shop.url}/merchant-feed.xml`;
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await changeProduct(bench, bench.plenty, { title: `Edited ${run}` });
    times.push(await timed(() => download(url)));
  }
  const feed = await (await fetch(url)).text();

  heading(`The merchant feed of ${bench.products.length} products`);
  reportFigure("Items", parseFeed(feed).length, "");
  reportFigure("Size", Buffer.byteLength(feed) / 1e6, " MB");
  reportTiming("Download, compressed", timingOf(times));
  reportFigure("Slowest, the first included", Math.max(...times), " ms", { most: 1000 });
}
