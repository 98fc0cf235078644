import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatRand, parseAmount, plainAmount, toCents } from "./rand.ts";

test.each([
  [19.99, 1999],
  [1.005, 101],
  [89.991, 8999],
  [649.998, 65000],
  [0.1 + 0.2, 30],
])("R%s is %s cents", (rand, cents) => {
  expect(toCents(rand)).toBe(cents);
});

test.each([
  [0, "R 0.00"],
  [999.999, "R 1 000.00"],
  [1234.5, "R 1 234.50"],
  [-1234567, "-R 1 234 567.00"],
])("%s reads %s", (rand, text) => {
  expect(formatRand(rand)).toBe(text);
});

test.each([
  ["99.50", 99.5],
  ["99,50", 99.5],
  ["99,5", 99.5],
  [" r 99 ", 99],
  [".5", 0.5],
  ["R1 299,00", 1299],
  ["R\u00a01\u202f299", 1299],
  ["1,299.00", 1299],
  ["1.299,00", 1299],
  ["1,299,000", 1299000],
  ["12.50 ZAR", 12.5],
])("%j is R%s", (typed, rand) => {
  expect(parseAmount(typed)).toEqual({ ok: true, rand });
});

test.each(["1,299", "1.299"])("%j gets a question", (typed) => {
  expect(parseAmount(typed)).toEqual({
    ok: false,
    message: expect.stringContaining("R 1 299.00 or R 1.30"),
  });
});

test.each(["", "R", "ten", "-5", "1e3", "12 34", "1,2,3", "9.9999"])("%j is refused", (typed) => {
  expect(parseAmount(typed).ok).toBe(false);
});

test("whatever the shop writes, it reads back", async () => {
  const readsBack = fc.property(fc.nat(100_000_000), (cents) => {
    for (const text of [formatRand(cents / 100), plainAmount(cents / 100)]) {
      expect(parseAmount(text)).toEqual({ ok: true, rand: cents / 100 });
    }
  });
  await fc.assert(readsBack, { seed: 1 });
});
