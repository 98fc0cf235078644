import { expect, test } from "vitest";
import { DEFAULT_ESTIMATOR_SETTINGS } from "../mesh/settings.ts";
import { estimateTotal } from "./pricing.ts";

const file = (estimate, quantity = 1) => ({ estimate, quantity });

test.each([
  ["no measured file", [file(null)], null],
  ["one file, at the price that was shown", [file({ price: 61, copy_price: 1 }), file(null)], 61],
  [
    "several, with one fee",
    [file({ price: 65, copy_price: 20 }, 2), file({ price: 50, copy_price: 5 })],
    70,
  ],
  ["an earlier release's, added up", [file({ price: 50.1 }), file({ price: 100.2 })], 150.3],
])("a request's estimate for %s", (_name, files, total) => {
  expect(estimateTotal(files, DEFAULT_ESTIMATOR_SETTINGS)).toBe(total);
});
