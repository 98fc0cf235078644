import { expect, test, vi } from "vitest";
import { isAllowedSource } from "./source";

vi.mock("node:dns/promises", () => ({ lookup: async () => [] }));

test.each([
  ["3.163.232.237", true],
  ["3.163.252.237", true],
  ["13.245.74.88", true],
  ["197.97.145.159", true],
  ["192.0.2.7", true],
  ["3.163.240.236", false],
  ["3.163.253.237", false],
])("%s is among PayFast's senders and one more: %s", async (address, isAllowed) => {
  expect(await isAllowedSource(address, ["PayFast", "192.0.2.7"])).toBe(isAllowed);
});
