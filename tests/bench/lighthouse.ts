import { execFile } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { endChild, spawnTied } from "../../launcher/bootstrap/child.mjs";
import { findChromium, installChromiumIfMissing } from "../../launcher/src/chromium.ts";
import { postgresAccount } from "../../launcher/src/database/account.ts";
import { freePort } from "../../launcher/src/ports.ts";
import type { BenchShop } from "./bench-shop.ts";
import { heading, reportFigure } from "./report.ts";
import { timingOf } from "./timing.ts";
import { benchTool } from "./tools.ts";

const RUNS = 5;
const LEAST_SCORES = { performance: 98, accessibility: 100, "best-practices": 100, seo: 100 };

const CHROMIUM_FLAGS = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-extensions"],
  "--disable-component-extensions-with-background-pages",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/**
 * On two cores, the browser's own work takes its time out of the page's. So it first settles, and
 * it never runs as root, as whom it would put its helper threads ahead of the page.
 */
async function startBrowser(): Promise<{ port: number; stop(): Promise<void> }> {
  await installChromiumIfMissing();
  const port = await freePort();
  const account = postgresAccount();
  const profile = mkdtempSync(join(tmpdir(), "lighthouse-"));
  if (account) chownSync(profile, account.uid, account.gid);
  const browser = spawnTied(
    findChromium()!,
    [...CHROMIUM_FLAGS, `--remote-debugging-port=${port}`, `--user-data-dir=${profile}`],
    { ...account, cwd: profile, env: { ...process.env, HOME: profile }, stdio: "ignore" },
  );
  await sleep(4000);
  async function stop() {
    await endChild(browser);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  return { port, stop };
}

/** Lighthouse's own process gives way to the browser, for the same reason. */
async function audit(url: string, port: number): Promise<any> {
  const { stdout } = await promisify(execFile)(
    "nice",
    [
      ...[process.execPath, await benchTool("lighthouse", "lighthouse/cli/index.js")],
      ...[url, `--port=${port}`, "--output=json", "--quiet", "--no-enable-error-reporting"],
      `--only-categories=${Object.keys(LEAST_SCORES)}`,
    ],
    { maxBuffer: 100e6 },
  );
  return JSON.parse(stdout);
}

function scriptKilobytes({ audits }: any): number {
  const kinds: any[] = audits["resource-summary"].details.items;
  return kinds.find((kind) => kind.resourceType === "script").transferSize / 1000;
}

/** The audits that cost a category points. */
function faultsOf({ categories, audits }: any, category: string): string[] {
  return categories[category].auditRefs
    .filter(
      ({ id, weight }: any) => weight > 0 && audits[id].score !== null && audits[id].score < 1,
    )
    .map(({ id }: any) => `${id} ${audits[id].displayValue ?? ""}`.trim());
}

function reportPage(reports: any[]): void {
  const median = (of: (report: any) => number) => timingOf(reports.map(of)).median;
  for (const [category, least] of Object.entries(LEAST_SCORES)) {
    const scoreOf = (report: any) => Math.round(report.categories[category].score * 100);
    reportFigure(category, median(scoreOf), "", { least });
    if (reports.some((report) => scoreOf(report) < 100)) {
      const worst = reports.toSorted((a, b) => scoreOf(a) - scoreOf(b))[0];
      console.log(`    runs: ${reports.map(scoreOf).join(", ")}; ${faultsOf(worst, category)}`);
    }
  }
  reportFigure(
    "Lighthouse's CPU benchmark",
    median((report) => report.environment.benchmarkIndex),
    "",
  );
  reportFigure("script", median(scriptKilobytes), " kB", { most: 150 });
}

/** Lighthouse's defaults: a mid-range phone on slow 4G, with its cache emptied before each run. */
export async function benchLighthouse({ shop, products }: BenchShop): Promise<void> {
  const product = products.find(({ starred, bundles }) => starred && bundles.length > 0);
  const pages = { home: "/", list: "/products", product: `/products/${product.handle}` };

  const browser = await startBrowser();
  try {
    for (const [name, path] of Object.entries(pages)) {
      heading(`Lighthouse mobile, ${name} page, median of ${RUNS}`);
      const reports: any[] = [];
      while (reports.length < RUNS) reports.push(await audit(shop.url + path, browser.port));
      reportPage(reports);
    }
  } finally {
    await browser.stop();
  }
}
