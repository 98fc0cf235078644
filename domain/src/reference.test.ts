import { expect, test } from "vitest";
import { makeReference, parseReference } from "./reference.ts";

test("references use 32 characters, without I, O, 0 and 1", () => {
  const letters = Array.from({ length: 32 }, (_, at) => makeReference(() => at).at(-1)).join("");

  expect(letters).toMatch(/^[A-HJ-NP-Z2-9]{32}$/);
  expect(new Set(letters).size).toBe(32);
});

test.each(["LBL-K7MQQ", "lbl k7mqq", " #LBLK7MQQ. ", "k7mqq", "LBL–K7 MQQ"])(
  "%j is LBL-K7MQQ",
  (typed) => {
    expect(parseReference(typed)).toBe("LBL-K7MQQ");
  },
);

test.each(["", "LBL-K7MQ", "LBL-K7MQQQ", "LBL-K0MQQ"])("%j is no reference", (typed) => {
  expect(parseReference(typed)).toBeNull();
});
