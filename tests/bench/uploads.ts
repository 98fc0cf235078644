// Times uploads through a throwaway shop, the pages served meanwhile, and the memory. Linux only.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, ok } from "../builders/index.ts";
import { anUpload } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { percentile, readSample, SAMPLES } from "../models/samples.ts";
import { sphere } from "../models/shapes.ts";
import { startShop } from "../shop/index.ts";
import { familyOf } from "../shop/processes.ts";
import { openTestRun } from "../shop/test-run.ts";

const RUNS = 3;
const PAGE_PAUSE_MS = 50;

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const spread = (times: number[]) =>
  `median ${percentile(times, 50)} ms, p90 ${percentile(times, 90)} ms, slowest ${Math.max(...times)} ms (${times.length})`;

function megabytes(pid: number, figure: "VmRSS" | "VmHWM") {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Math.round(Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(status)![1]) / 1024);
}

const close = await openTestRun(["domain", "demo", "backend", "storefront"]);
const shop = await startShop();
try {
  const api = await connect(shop);
  const { backend } = shop.pids();
  const measurer = () => familyOf(backend)[1];

  let pages = 0;
  /** Each is a new search, so that none comes from the cache. */
  async function pagesDuring(work: Promise<unknown>) {
    let done = false;
    const finished = work.finally(() => (done = true));
    const times: number[] = [];
    while (!done) {
      times.push(
        await timed(async () => (await fetch(`${shop.url}/products?q=car${pages++}`)).text()),
      );
      await sleep(PAGE_PAUSE_MS);
    }
    await finished;
    return times;
  }

  await pagesDuring(sleep(2000));
  console.log(`Pages, with nothing else: ${spread(await pagesDuring(sleep(3000)))}`);
  console.log(`Backend before: ${megabytes(backend, "VmRSS")} MB`);

  const million = binaryStl(sphere(50, 1_000_000));
  const [uploads, resizes, meanwhile] = [[], [], []] as number[][];
  for (let run = 0; run < RUNS; run++) {
    let id = "";
    const work = async () => {
      uploads.push(await timed(async () => ({ id } = await anUpload(api, "ball.stl", million))));
      resizes.push(await timed(() => ok(api.store.get(`/store/uploads/${id}/estimate?scale=0.9`))));
    };
    meanwhile.push(...(await pagesDuring(work())));
  }
  console.log(`A million triangles, upload to estimate: ${spread(uploads)}`);
  console.log(`The same at another scale: ${spread(resizes)}`);
  console.log(`Pages meanwhile: ${spread(meanwhile)}`);
  console.log(`Measuring process at its peak: ${megabytes(measurer(), "VmHWM")} MB`);
  console.log(`Backend after: ${megabytes(backend, "VmRSS")} MB`);

  const samples: number[] = [];
  for (const sample of SAMPLES) {
    samples.push(await timed(() => anUpload(api, sample.file, readSample(sample))));
  }
  if (samples.length > 0) console.log(`Samples, upload to estimate: ${spread(samples)}`);
} finally {
  await shop.stop();
  await close();
}
