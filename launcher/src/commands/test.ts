import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { attempt } from "../../bootstrap/child.mjs";
import { BUILD_DIR } from "../../bootstrap/paths.mjs";
import { say } from "../../bootstrap/report.mjs";
import { build, PART_NAMES } from "../build/parts.ts";
import { sourceFiles } from "../fingerprint.ts";
import { jsonFile } from "../json-file.ts";
import { playwrightTally, totalOf, vitestTally, type Tally } from "../test-tally.ts";

/** Each has some of the projects in vitest.config.mts, and those browser tests that its flag picks. */
const SUITES = {
  everyday: { projects: ["unit", "api", "services"], browser: "--grep-invert=@slow" },
  operations: { projects: ["operations"], browser: null },
  slow: { projects: ["slow"], browser: "--grep=@slow" },
};

interface Run {
  ok: boolean;
  output: string;
  tally: Tally | null;
}

async function runTests(
  command: (report: string) => [string, ...string[]],
  reader: z.ZodType<Tally>,
  printing: "inherit" | "pipe",
): Promise<Run> {
  const report = join(BUILD_DIR, `test-report-${randomUUID()}.json`);
  const [program, ...args] = command(report);
  const ended = await attempt(program, args, {
    env: { ...process.env, NODE_ENV: "test", PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    stdio: ["ignore", printing, printing],
  });
  const tally = jsonFile(report, reader).read();
  rmSync(report, { force: true });
  return { ...ended, tally };
}

function runVitest(projects: string[], filters: string[]): Promise<Run> {
  return runTests(
    (report) => [
      process.execPath,
      ...["node_modules/.bin/vitest", "run", ...filters],
      ...projects.map((name) => `--project=${name}`),
      ...["--reporter=default", "--reporter=json", `--outputFile.json=${report}`],
      ...(filters.length > 0 ? ["--passWithNoTests"] : []),
    ],
    vitestTally,
    "inherit",
  );
}

/** Its output is shown after Vitest's. */
function runPlaywright(choice: string, filters: string[]): Promise<Run> {
  const flags = [choice, "--pass-with-no-tests", "--reporter=list,json"];
  const args = ["node_modules/.bin/playwright", "test", ...filters, ...flags];
  return runTests(() => [process.execPath, ...args], playwrightTally, "pipe");
}

function printTotals(runs: Run[]): void {
  for (const { output } of runs) process.stdout.write(output);
  const { passed, failed, skipped } = totalOf(runs);
  say(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
}

/** The two runners work side by side, each on shops of its own. */
export async function test(suite: keyof typeof SUITES, filters: string[]): Promise<void> {
  const { projects, browser } = SUITES[suite];
  mkdirSync(BUILD_DIR, { recursive: true });
  // Playwright would start a shop before finding that no file matches.
  const needsBrowser =
    browser !== null &&
    sourceFiles("tests/browser")
      .filter((file) => file.endsWith(".spec.ts"))
      .some((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)));
  // Built first, as no shop can start while the other runner is replacing the dashboard.
  if (needsBrowser) await build(PART_NAMES);

  say(
    `Running the ${suite} tests${needsBrowser ? ", with those in a browser beside the others" : ""}…`,
  );
  const runs = await Promise.all([
    runVitest(projects, filters),
    ...(needsBrowser ? [runPlaywright(browser, filters)] : []),
  ]);
  printTotals(runs);
}
