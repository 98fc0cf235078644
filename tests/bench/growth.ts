import { changeProduct, ok } from "../builders/index.ts";
import { familyOf } from "../shop/processes.ts";
import type { BenchShop } from "./bench-shop.ts";
import { megabytes } from "./memory.ts";
import { quickOrder } from "./orders.ts";
import { LIST, read } from "./reads.ts";
import { heading, reportFigure, reportRatio, reportTiming } from "./report.ts";
import { inTurn } from "./timing.ts";
import { newSearch } from "./words.ts";

type Work = (bench: BenchShop, run: number) => Promise<unknown>;

const ownerReads =
  (path: string): Work =>
  (bench) =>
    ok(bench.admin.get(`/admin/shop/${path}`));

const editAndList: Work = async (bench, run) => {
  await changeProduct(bench, bench.plenty, { title: `Edited ${run}` });
  await read(bench, LIST);
};

/** Runs, and the most that the large shop may take of the small one's time. */
const WORKS: [name: string, work: Work, runs: number, most?: number][] = [
  ["List, uncached", (bench, run) => read(bench, `${LIST}&n=${run}`), 600, 1.5],
  ["Search", (bench) => read(bench, `${LIST}&q=${newSearch()}`), 600, 1.5],
  ["Basket to placed order", (bench) => quickOrder(bench), 30, 1.5],
  ["The owner's order list", ownerReads("orders"), 60, 1.5],
  ["The same, sorted by total", ownerReads("orders?sort=total"), 30, 1.5],
  ["The same, searched", ownerReads("orders?q=pretoria+c4ca4238"), 30, 1.5],
  ["Today", ownerReads("today"), 30],
  ["Edit a product, then list", editAndList, 30, 1.5],
];

export async function benchGrowth(small: BenchShop, large: BenchShop): Promise<void> {
  for (const [name, work, runs, most] of WORKS) {
    heading(`${name}, as the shop grows`);
    const [before, after] = await inTurn(
      runs,
      (run) => work(small, run),
      (run) => work(large, run),
    );
    reportTiming("Small shop", before);
    reportTiming("Large shop", after);
    reportRatio("Ratio", after, before, most ? { most } : undefined);
  }
  heading("Memory of the large shop");
  const memory = megabytes(familyOf(large.shop.pids().launcher));
  reportFigure("All processes (PSS)", memory, " MB", { most: 1200 });
}
