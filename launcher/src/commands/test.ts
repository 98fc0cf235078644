import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { attempt } from "../../bootstrap/child.mjs";
import { BUILD_DIR } from "../../bootstrap/paths.mjs";
import { say } from "../../bootstrap/report.mjs";
import { sourceFiles } from "../fingerprint.ts";
import { jsonFile } from "../json-file.ts";
import { playwrightTally, totalOf, vitestTally, type Tally } from "../test-tally.ts";

const REPORT = join(BUILD_DIR, `test-report-${process.pid}.json`);

async function runTests(
  args: string[],
  reader: z.ZodType<Tally>,
): Promise<{ ok: boolean; tally: Tally | null }> {
  const { ok } = await attempt(process.execPath, args, {
    env: { ...process.env, NODE_ENV: "test", PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT },
    stdio: ["ignore", "inherit", "inherit"],
  });
  const tally = jsonFile(REPORT, reader).read();
  rmSync(REPORT, { force: true });
  return { ok, tally };
}

/** Each runner's global set-up builds and installs what its tests need. */
export async function test(filters: string[]): Promise<void> {
  mkdirSync(BUILD_DIR, { recursive: true });
  const isFiltered = filters.length > 0;

  say("Running the unit and API tests…");
  const vitest = await runTests(
    [
      ...["node_modules/.bin/vitest", "run", ...filters],
      ...["--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`],
      ...(isFiltered ? ["--passWithNoTests"] : []),
    ],
    vitestTally,
  );
  const runs = [vitest];

  // Playwright would start a shop before finding that no file matches.
  const specs = sourceFiles("tests/browser").filter((file) => file.endsWith(".spec.ts"));
  if (!isFiltered || specs.some((file) => filters.some((filter) => file.includes(filter)))) {
    say("Running the browser tests…");
    const args = ["node_modules/.bin/playwright", "test", ...filters, "--reporter=list,json"];
    runs.push(await runTests(args, playwrightTally));
  }

  const { passed, failed, skipped } = totalOf(runs);
  say(`${passed} passed, ${failed} failed, ${skipped} skipped`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
}
