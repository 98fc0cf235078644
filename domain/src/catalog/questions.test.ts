import { expect, test } from "vitest";
import { countCharacters, priceWithAnswers } from "./questions.ts";

test.each([
  ["Zoë", 3],
  ["Zoe\u0308", 3],
  ["👩‍👩‍👧‍👦🇿🇦", 2],
  ["שָׁלוֹם", 4],
  ["a b", 3],
])("%s has %i characters", (text, count) => {
  expect(countCharacters(text)).toBe(count);
});

test("a question's price is for each unit, once it is answered or if it must be", () => {
  const questions: any = [
    { id: "name", required: true, price: 0.1 },
    { id: "back", required: false, price: 0.2 },
  ];
  const pack = { price: 99.99, unit_count: 3 };
  expect(priceWithAnswers(pack, questions)).toBe(100.29);
  expect(priceWithAnswers(pack, questions, { name: "A", back: "B" })).toBe(100.89);
});
