import { expect, test } from "vitest";
import { playwrightTally, totalOf, vitestTally } from "./test-tally.ts";

const file = (status: string, ...tests: string[]) => ({
  status,
  assertionResults: tests.map((status) => ({ status })),
});

test("the total covers both runners, and a file that failed to load", () => {
  const vitest = vitestTally.parse({
    testResults: [file("failed", "passed", "failed"), file("passed", "skipped"), file("failed")],
  });
  const playwright = playwrightTally.parse({
    stats: { expected: 3, unexpected: 1, flaky: 0, skipped: 2 },
  });

  expect(
    totalOf([
      { ok: false, tally: vitest },
      { ok: false, tally: playwright },
    ]),
  ).toEqual({ passed: 4, failed: 3, skipped: 3 });
});

test("a runner that fails outside its tests, or reports nothing, is a failure", () => {
  expect(totalOf([{ ok: false, tally: { passed: 5, failed: 0, skipped: 0 } }]).failed).toBe(1);
  expect(totalOf([{ ok: true, tally: null }]).failed).toBe(1);
});
