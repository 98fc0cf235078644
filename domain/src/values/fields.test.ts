import { expect, test } from "vitest";
import { DEFAULT_ESTIMATOR_SETTINGS, estimatorSettings } from "../mesh/settings.ts";
import { measure } from "./fields.ts";

const outcome = ({ data, error }) => data ?? error.issues[0].message;

test.each([
  [12.5, 12.5],
  ["12.5", 12.5],
  [" 12,5 ", 12.5],
  [",5", 0.5],
  ["0,125", 0.125],
  ["1 200", 1200],
  ["1,200", "Do you mean 1200 or 1.2? Type it with at most two decimals."],
  ["", "Must be a number from 0 to 5000."],
  ["1e3", "Must be a number from 0 to 5000."],
  ["5000,5", "Must be a number from 0 to 5000."],
])("the measure %j gives %j", (typed, expected) => {
  expect(outcome(measure(0, 5000).safeParse(typed))).toBe(expected);
});

test.each([
  ["R0,349", 0.349],
  [0.349, 0.349],
  ["1.20", 1.2],
  ["cheap", "Enter an amount in rand, such as 99.50."],
])("the rate for a gram %j gives %j", (price_per_gram, expected) => {
  const materials = [{ name: "PLA", density: 1.24, price_per_gram }];
  const { data, error } = estimatorSettings.safeParse({ ...DEFAULT_ESTIMATOR_SETTINGS, materials });

  expect(outcome({ data: data?.materials[0].price_per_gram, error })).toBe(expected);
});
