import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportRatio, reportTiming } from "./report.ts";
import { download, inTurn, underLoad } from "./timing.ts";
import { newSearch } from "./words.ts";

export const LIST = "/store/catalog/products?limit=24";

/** Medusa's own list, asked for prices and stock as its storefront starter asks. */
function stockList({ info }: BenchShop): string {
  const fields = "*variants.calculated_price,%2Bvariants.inventory_quantity";
  return `/store/products?limit=24&region_id=${info.region_id}&fields=${fields}`;
}

export function read({ shop, store }: BenchShop, path: string) {
  return download(shop.url + path, store.headers);
}

export async function benchList(bench: BenchShop): Promise<void> {
  heading("List 24 with prices and stock, 16 clients");
  const ours = { url: bench.shop.url + LIST, headers: bench.store.headers };
  const [cached, uncached, stock] = await underLoad(
    ours,
    { ...ours, uncached: true },
    { ...ours, url: bench.shop.url + stockList(bench) },
  );
  reportTiming("Ours", cached);
  reportTiming("Ours, uncached", uncached);
  reportTiming("Medusa's route", stock);
  reportRatio("Ratio", cached, stock, { least: 100 });
  reportRatio("Ratio, uncached", uncached, stock);
}

export async function benchSearch(bench: BenchShop): Promise<void> {
  heading("Search for words never asked before, one client");
  let words = "";
  const [ours, stock] = await inTurn(
    90,
    () => read(bench, `${LIST}&q=${(words = newSearch())}`),
    () => read(bench, `${stockList(bench)}&q=${words}`),
  );
  reportTiming("Ours", ours);
  reportTiming("Medusa's route", stock);
  reportRatio("Ratio", ours, stock, { most: 0.1 });
}

export async function benchPage({ shop }: BenchShop): Promise<void> {
  heading("The catalogue page, 16 clients");
  const url = `${shop.url}/products`;
  const server = fork(join(import.meta.dirname, "bare-server.ts"), { serialization: "advanced" });
  try {
    server.send(await download(url));
    const [{ port }] = await once(server, "message");
    const [cached, bare, uncached] = await underLoad(
      { url },
      { url: `http://127.0.0.1:${port}/products` },
      { url, uncached: true },
    );
    reportTiming("Ours", cached);
    reportTiming("Ours, uncached", uncached);
    reportTiming("Bare node:http, the same bytes", bare);
    reportRatio("Ratio", cached, bare, { least: 0.5 });
  } finally {
    server.disconnect();
  }
}
