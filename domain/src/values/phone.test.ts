import { expect, test } from "vitest";
import { isSouthAfricanMobile, parsePhone } from "./phone.ts";

test.each([
  "082 123 4567",
  "821234567",
  "27821234567",
  "+27 82 123 4567",
  "+27 (0)82 123 4567",
  "0027821234567",
  "0027 (0)82 123 4567",
  "+270821234567",
  "270821234567",
  "\u202a082-123-4567\u202c",
])("%j is +27821234567", (typed) => {
  expect(parsePhone(typed)).toBe("+27821234567");
});

test.each([
  ["027 712 3456", "+27277123456"],
  ["051 444 1234", "+27514441234"],
  ["+266 5012 3456", "+26650123456"],
])("%j is %s, and no South African mobile", (typed, number) => {
  expect(parsePhone(typed)).toBe(number);
  expect(isSouthAfricanMobile(number)).toBe(false);
});

test.each([
  "082 123 456",
  "082 123 45678",
  "+0821234567",
  "082 123 4567 / 083 123 4567",
  "call me",
])("%j is refused", (typed) => {
  expect(parsePhone(typed)).toBeNull();
});
