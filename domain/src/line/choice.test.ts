import { expect, test } from "vitest";
import { lineKey } from "./choice.ts";

const item = (fields: object) => ({ variant_id: "vase", quantity: 1, ...fields });

test.each([
  ["another quantity", { color: "Red" }, { color: "Red", quantity: 4 }, true],
  [
    "a split in another order",
    { colors: { Red: 2, Blue: 1 } },
    { colors: { Blue: 1, Green: 0, Red: 2 } },
    true,
  ],
  ["a field left out", { color: "Red", colors: undefined }, { color: "Red" }, true],
  ["another colour", { color: "Red" }, { color: "Blue" }, false],
  ["another split", { colors: { Red: 2, Blue: 1 } }, { colors: { Red: 1, Blue: 2 } }, false],
  ["any other choice", { color: "Red", name: "Zoë" }, { color: "Red", name: "Zoe" }, false],
])("whether two items are one line: %s", (_name, one, other, isOne) => {
  expect(lineKey(item(one)) === lineKey(item(other))).toBe(isOne);
});
