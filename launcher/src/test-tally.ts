import { z } from "zod";

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const withStatus = z.object({ status: z.string() });

/** Reads Vitest's JSON report. A file that fails outside any test counts as one failure. */
export const vitestTally: z.ZodType<Tally> = z
  .object({ testResults: z.array(withStatus.extend({ assertionResults: z.array(withStatus) })) })
  .transform(({ testResults }) => {
    const statuses = testResults.flatMap(({ status, assertionResults }) => {
      const own = assertionResults.map((result) => result.status);
      return status === "failed" && !own.includes("failed") ? [...own, "failed"] : own;
    });
    const passed = statuses.filter((status) => status === "passed").length;
    const failed = statuses.filter((status) => status === "failed").length;
    return { passed, failed, skipped: statuses.length - passed - failed };
  });

/** Reads Playwright's JSON report. */
export const playwrightTally: z.ZodType<Tally> = z
  .object({
    stats: z.object({
      expected: z.number(),
      unexpected: z.number(),
      flaky: z.number(),
      skipped: z.number(),
    }),
  })
  .transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));

/** A runner that failed without blaming a test, as in set-up or by crashing, still shows. */
export function totalOf(runs: { ok: boolean; tally: Tally | null }[]): Tally {
  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const { ok, tally } of runs) {
    total.passed += tally?.passed ?? 0;
    total.failed += Math.max(tally?.failed ?? 0, ok && tally ? 0 : 1);
    total.skipped += tally?.skipped ?? 0;
  }
  return total;
}
