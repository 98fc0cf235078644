import { expect, test } from "vitest";
import { nextStep } from "./next-step.ts";

const PAID = {
  final: false,
  left_to_buyer: null,
  may_start: true,
  on_deposit: false,
  amount_due: 0,
  payment_state: "paid",
  concerns: [],
};
const UNPAID = { ...PAID, may_start: false, amount_due: 100, payment_state: "awaiting_transfer" };
const ON_DEPOSIT = { ...PAID, on_deposit: true, amount_due: 50 };

test.each([
  ["unpaid", UNPAID, "pending", "payment"],
  ["left to its buyer", { ...UNPAID, left_to_buyer: "delivery" }, "pending", "link"],
  ["paid, and left to its buyer", { ...PAID, left_to_buyer: "details" }, "pending", "confirmed"],
  ["paid", PAID, "pending", "confirmed"],
  ["paid", PAID, "packed", "couriered"],
  ["paid", PAID, "received", "nothing"],
  ["unpaid", UNPAID, "confirmed", "started_printing"],
  ["unpaid", UNPAID, "received", "payment"],
  ["on its deposit", ON_DEPOSIT, "finished_printing", "packed"],
  ["on its deposit", ON_DEPOSIT, "packed", "payment"],
  ["being paid", { ...UNPAID, payment_state: "confirming" }, "pending", "payfast"],
  ["refunded", { ...PAID, concerns: [{ kind: "refunded_in_full" }] }, "confirmed", "decision"],
  ["closed", { ...PAID, final: true }, "couriered", "nothing"],
  ["closed and unpaid", { ...UNPAID, final: true }, "couriered", "payment"],
  ["unpaid", { ...UNPAID, final: true }, "cancelled", "nothing"],
] as const)("an order that is %s, %j, at %s waits for %s", (_, facts, status, expected) => {
  const step = nextStep({ ...facts, status });
  expect(step.kind === "status" ? step.status : step.kind).toBe(expected);
});
