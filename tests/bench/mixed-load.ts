import { setTimeout as sleep } from "node:timers/promises";
import { anUpload } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { sphere } from "../models/shapes.ts";
import { familyOf } from "../shop/processes.ts";
import type { BenchShop } from "./bench-shop.ts";
import { megabytes } from "./memory.ts";
import { quickOrder } from "./orders.ts";
import { read } from "./reads.ts";
import { heading, reportFigure, reportTiming } from "./report.ts";
import { timed, timingOf } from "./timing.ts";
import { newSearch, pick, seededRandom } from "./words.ts";

const SHOPPERS = 4;
const PAUSE_MS = 400;
const SOAK_MINUTES = 10;

/**
 * Four shoppers browse, while one client places orders and another uploads models, both without a
 * pause. Each order empties the shared cache, so nearly every page is rendered afresh.
 */
async function mixedLoad(bench: BenchShop, seconds: number) {
  const end = performance.now() + seconds * 1000;
  async function repeat(work: () => Promise<unknown>, pause = () => 0) {
    const times: number[] = [];
    while (performance.now() < end) {
      times.push(await timed(work));
      await sleep(pause());
    }
    return times;
  }

  const random = seededRandom(seconds);
  const pages = [
    () => "/",
    () => `/products?page=${2 + Math.floor(random() * 5)}`,
    () => `/products?q=${newSearch()}`,
    () => `/products/${pick(bench.products, random).handle}`,
  ];
  const browse = () => read(bench, pick(pages, random)());
  const model = binaryStl(sphere(50, 20_000));
  const [orders, uploads, ...shoppers] = await Promise.all([
    repeat(() => quickOrder(bench)),
    repeat(() => anUpload(bench, "ball.stl", model)),
    ...Array.from({ length: SHOPPERS }, () => repeat(browse, () => 2 * PAUSE_MS * random())),
  ]);
  return { orders, uploads, pages: shoppers.flat() };
}

function reportLoad({ pages, orders, uploads }: Awaited<ReturnType<typeof mixedLoad>>): void {
  reportTiming(`${orders.length} orders`, timingOf(orders));
  reportTiming(`${uploads.length} models`, timingOf(uploads));
  reportTiming(`${pages.length} pages`, timingOf(pages));
  reportFigure("Pages, p95", timingOf(pages).p95, " ms", { most: 100 });
}

export async function benchBusy(bench: BenchShop): Promise<void> {
  heading("Browsing while orders are placed and models measured");
  await mixedLoad(bench, 10);
  reportLoad(await mixedLoad(bench, 30));
}

export async function benchSoak(bench: BenchShop): Promise<void> {
  heading(`${SOAK_MINUTES} minutes of that load on the large shop`);
  const { launcher, backend, frontDoor } = bench.shop.pids();
  const samples: Record<string, number>[] = [];
  const sampling = setInterval(() => {
    const all = megabytes(familyOf(launcher));
    samples.push({ all, backend: megabytes([backend]), "front door": megabytes([frontDoor]) });
  }, 5000);
  reportLoad(await mixedLoad(bench, SOAK_MINUTES * 60).finally(() => clearInterval(sampling)));

  const byMinute = (name: string) =>
    [...Map.groupBy(samples, (_, at) => Math.floor((at * SOAK_MINUTES) / samples.length)).values()]
      .map((minute) => minute.map((sample) => sample[name]))
      .map((minute) => timingOf(minute).median);
  for (const name of Object.keys(samples[0])) {
    console.log(`  ${`MB by minute, ${name}`.padEnd(34)}${byMinute(name).join(" ")}`);
  }
  reportFigure("Peak (PSS)", Math.max(...samples.map(({ all }) => all)), " MB", { most: 1200 });
  // The first two minutes fill the caches and compile the code. Collection moves the rest by a few %.
  const all = byMinute("all");
  const growth = timingOf(all.slice(-3)).median / timingOf(all.slice(2, 5)).median;
  reportFigure("Growth, minutes 3-5 to 8-10", (growth - 1) * 100, " %", { most: 5 });
}
