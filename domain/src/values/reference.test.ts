import { expect, test } from "vitest";
import { makeReference, parseReference } from "./reference.ts";

test("references use 32 characters, without I, O, 0 and 1", () => {
  const letters = Array.from({ length: 32 }, (_, at) => makeReference(() => at).at(-1)).join("");

  expect(letters).toMatch(/^[A-HJ-NP-Z2-9]{32}$/);
  expect(new Set(letters).size).toBe(32);
});

test.each([
  "LBL-K7MQQ",
  "lbl k7mqq",
  " #LBLK7MQQ. ",
  "k7mqq",
  "LBL–K7 MQQ",
  "Order LBL-K7MQQ",
  "Ref: LBL-K7MQQ",
  "ref. k7mqq",
  "My order number is K7MQQ",
  "Your order LBL-K7MQQ is packed: https://shop.example/track/LBL-K7MQQ?key=abc",
])("%j is LBL-K7MQQ", (typed) => {
  expect(parseReference(typed)).toBe("LBL-K7MQQ");
});

test.each([
  "",
  "LBL-K7MQ",
  "LBL-K7MQQQ",
  "LBL-K0MQQ",
  "Order LBL-K7MQQQ",
  "LBL-K7MQQ or LBL-22222",
  "where is my print",
])("%j is no reference", (typed) => {
  expect(parseReference(typed)).toBeNull();
});
