import { expect, test } from "vitest";
import { givenBy, merge } from "./merge.ts";

test.each([
  // last exported, exported now, here: taken, kept, remembered
  [1, 1, 5, undefined, [], 1],
  [1, 2, 1, 2, [], 2],
  [1, 2, 2, undefined, [], 2],
  [1, 2, 5, undefined, ["price"], 1],
  [undefined, 2, null, 2, [], 2],
  [undefined, 2, 5, undefined, ["price"], 2],
])("from %s to %s, with %s here", (last, now, here, taken, kept, remembered) => {
  const before = givenBy(last === undefined ? {} : { price: last });
  expect(merge(before, { price: now }, { price: here })).toEqual({
    fresh: { price: taken },
    kept,
    given: givenBy({ price: remembered }),
  });
});
