import { expect, test } from "vitest";
import { readStatement } from "./read-statement.ts";

async function centsIn(...lines: string[]): Promise<number[]> {
  const credits = await readStatement(new TextEncoder().encode(lines.join("\n")));
  return credits.map(({ cents }) => cents);
}

const withColumn = (name: string, out: string, into: string): Promise<number[]> =>
  centsIn(
    `Date,Description,Amount,${name}`,
    `2025-03-04,Sent to LBL-K7MQQ,250,${out}`,
    `2025-03-18,Zoë Toets,200,${into}`,
  );

test.each([
  ["Bank transaction type", "Spend Money", "Receive Money"],
  ["+/-", "-", ""],
])("a column %j with %j and %j gives the direction", async (name, out, into) => {
  expect(await withColumn(name, out, into)).toEqual([20000]);
});

test.each([
  ["Type", "2", "1"],
  ["Bank transaction type", "Bill", "Sale"],
  ["Notes", "paid", "received"],
  ["Details", "Payment made", "Payment received"],
  ["Balance effect", "Decrease", "Increase"],
])("a harmless-looking column %j with %j and %j is refused", async (name, out, into) => {
  await expect(withColumn(name, out, into)).rejects.toThrow(`Line 2 has "${out}" under "${name}"`);
});

test("an account's type, or a credit described as a payment, raises no doubt", async () => {
  const lines = ["Date,Description,Amount,Account type", "2025-03-18,Payment,200,Cheque"];
  expect(await centsIn(...lines)).toEqual([20000]);
});

test("a payer's word 'balance' does not make a summary of a line without an amount", async () => {
  const lines = ["Date,Description,Amount", "2025-03-04,A,-10", "2025-03-05,Toets balance,"];
  await expect(centsIn(...lines)).rejects.toThrow("Line 3 has no amount");
});
