import { expect, test } from "vitest";
import { readClock } from "./clock";

test("a change's ids sort in the order in which they were made", () => {
  const ids = Array.from({ length: 100 }, readClock().newId);
  expect(ids.toSorted()).toEqual(ids);
});
