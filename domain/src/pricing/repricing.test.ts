import * as fc from "fast-check";
import { expect, test } from "vitest";
import { repriced, salePrices } from "./repricing.ts";

test.each([
  [10_000, "raise", 7.5, "cent", 10_750],
  [10_000, "raise", 7.5, "five", 11_000],
  [10_000, "lower", 12, "ten", 9000],
  [9999, "raise", 10, "ninety_nine", 10_999],
  [10_200, "raise", 1, "ten", 10_200],
  [9800, "lower", 1, "ten", 9800],
  [400, "raise", 5, "ten", 420],
] as const)(
  "%i cents, %s by %d%% to the %s, is %i",
  (cents, direction, percent, rounding, wanted) => {
    expect(repriced(cents, { direction, percent, rounding })).toBe(wanted);
  },
);

test("on sale, a pack never costs more than it did, or than its singles", () => {
  const cents = fc.integer({ min: 1, max: 500_000 });
  const holds = (single: number, pack: number, unit_count: number, percent: number) => {
    const bundles = [{ variant_id: "pack", price: pack / 100, unit_count }];
    const prices = salePrices(
      { variant_id: "single", price: single / 100, sizes: [], bundles } as any,
      percent,
    );
    const [one, all] = ["single", "pack"].map((id) => Math.round(prices.get(id)! * 100));
    return all > 0 && all <= pack && all <= one * unit_count;
  };
  fc.assert(
    fc.property(
      cents,
      cents,
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 99 }),
      holds,
    ),
    { seed: 23 },
  );
});
