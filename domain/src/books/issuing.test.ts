import { describe, expect, test } from "vitest";
import {
  aPlacedOrder,
  cancel,
  changesOf,
  keep,
  orderAfter,
  pay,
  payByPayfast,
  PLACED,
  priceAt,
  refund,
  undoPayment,
  voidCharge,
  voidReceipt,
  WITH_VAT,
  writeOff,
} from "../../../tests/builders/order-story.ts";
import { DEFAULT_SETTINGS } from "../platform/settings.ts";
import { type Invoice, invoiceNumber, invoiceTitle } from "./invoice.ts";
import { documentsDue, type Reissue } from "./issuing.ts";

/** What was issued, and then what is due. */
function issue(order, issued: Invoice[] = [], settings = {}, reissue?: Reissue): Invoice[] {
  const kinds = issued.map(({ kind }) => kind);
  const nextNumber = (kind) => {
    kinds.push(kind);
    return invoiceNumber(kind, kinds.filter((other) => other === kind).length);
  };
  const issuer = { shop: { ...DEFAULT_SETTINGS, ...settings }, now: PLACED, nextNumber };
  return [...issued, ...documentsDue(order, issued, issuer, reissue)];
}

/** Asks after each action, as the shop does. */
const issuedAlong = (actions, placed = aPlacedOrder(), settings = {}): Invoice[] =>
  changesOf(placed, actions).reduce((issued, { order }) => issue(order, issued, settings), []);

const listed = (issued: Invoice[]) =>
  issued.map((one) => `${invoiceTitle(one)} ${one.cents / 100}`).join(", ");

const askPayfast = (cents) => ({
  ...refund(cents),
  type: "beginPayfastRefund",
  refund_id: "asked",
  receipt_id: "1",
});
const payfastSays = (state) => ({ type: "settlePayfastRefund", refund_id: "asked", state });

describe("an order of R100", () => {
  test.each([
    ["a cent short", [pay(9999)], ""],
    ["paid", [pay()], "Invoice 100"],
    ["paid in two parts", [pay(6000), pay(4000)], "Invoice 100"],
    ["paid twice", [pay(), payByPayfast(10000)], "Invoice 100"],
    ["a part, sent back", [pay(6000), refund(6000), pay(5000)], ""],
    ["a part sent back, then paid", [pay(6000), refund(6000), pay()], "Invoice 100"],
    ["a payment undone", [pay(), undoPayment], "Invoice 100, Credit note 100"],
    [
      "undone and paid again",
      [pay(), undoPayment, pay()],
      "Invoice 100, Credit note 100, Invoice 100",
    ],
    ["undone, but PayFast paid too", [pay(), payByPayfast(10000), undoPayment], "Invoice 100"],
    [
      "two refunds",
      [pay(), refund(2000), refund(3000)],
      "Invoice 100, Credit note 20, Credit note 30",
    ],
    ["an overpayment sent back", [pay(12000), refund(2000)], "Invoice 100"],
    [
      "more sent back than the overpayment",
      [pay(12000), refund(1500), refund(3500), refund(7000)],
      "Invoice 100, Credit note 30, Credit note 70",
    ],
    [
      "one refund out of two receipts",
      [pay(6000), pay(4000), refund(5000)],
      "Invoice 100, Credit note 50",
    ],
    [
      "refunded in part, then undone",
      [pay(6000), payByPayfast(4000), refund(1000), undoPayment],
      "Invoice 100, Credit note 10, Credit note 90",
    ],
    ["cancelled, with the money still held", [pay(), cancel], "Invoice 100"],
    ["cancelled and refunded", [pay(), cancel, refund(10000)], "Invoice 100, Credit note 100"],
    ["paid after cancelling, and refunded", [cancel, pay(10000), refund(10000)], ""],
    [
      "a refund that PayFast has not confirmed",
      [payByPayfast(10000), askPayfast(2000)],
      "Invoice 100",
    ],
    [
      "one that failed",
      [payByPayfast(10000), askPayfast(2000), payfastSays("failed")],
      "Invoice 100",
    ],
    [
      "one that went through",
      [payByPayfast(10000), askPayfast(2000), payfastSays("done")],
      "Invoice 100, Credit note 20",
    ],
    ["edited before it is paid", [priceAt(120), pay()], "Invoice 120"],
    ["raised once paid", [pay(), priceAt(120), pay()], "Invoice 100, Debit note 20"],
    [
      "lowered once paid, and refunded",
      [pay(), priceAt(80), refund(2000)],
      "Invoice 100, Credit note 20",
    ],
    [
      "raised, and its first payment voided",
      [pay(), priceAt(120), voidReceipt(1), pay()],
      "Invoice 100, Debit note 20, Credit note 120, Invoice 120",
    ],
    ["50c written off", [pay(9950), writeOff], "Invoice 99.5"],
    [
      "raised, the rest written off, and that undone",
      [pay(), priceAt(120), writeOff, voidCharge(3)],
      "Invoice 100, Debit note 20, Credit note 20, Debit note 20",
    ],
    [
      "R21 kept, then R50 refunded",
      [pay(12100), keep, refund(5000)],
      "Invoice 100, Credit note 50",
    ],
    [
      "refunded, then paid again",
      [pay(), refund(3000), pay(3000)],
      "Invoice 100, Credit note 30, Debit note 30",
    ],
  ])("%s", (_name, actions, documents) => {
    const issued = issuedAlong(actions);

    expect(listed(issued)).toBe(documents);
    expect(new Set(issued.map(({ cause }) => cause)).size).toBe(issued.length);
    expect(issue(orderAfter(actions), issued)).toEqual(issued);
  });
});

test("asking only at the end, as after a crash, gives the same documents", () => {
  const actions = [pay(12000), refund(3500), refund(7000)];

  expect(issue(orderAfter(actions))).toEqual(issuedAlong(actions));
});

test.each([
  ["by transfer", 100, [pay()], "Paid in full on 2026-12-23. Thank you."],
  [
    "by PayFast",
    100,
    [payByPayfast(10000)],
    "Paid in full through PayFast on 2026-12-23. Thank you.",
  ],
  ["free", 0, [], "Nothing was due."],
])("an invoice says how it was paid: %s", (_name, total, actions, note) => {
  const placed = aPlacedOrder({
    totals: { total, discount_total: 100 - total, shipping_total: 0 },
  });

  expect(issue(orderAfter(actions, placed))).toMatchObject([{ note }]);
});

test.each([
  ["the payment was recorded in error", [undoPayment], true],
  ["price reduced or goods returned", [refund(100)], false],
  ["order cancelled", [cancel, refund(100)], false],
])("a credit note gives its reason: %s", (reason, actions, withdraws) => {
  expect(issuedAlong([pay(), ...actions])[1]).toMatchObject({
    number: "CN-00001",
    adjusts: { number: "INV-00001", withdraws },
    lines: [{ description: expect.stringContaining(reason) }],
  });
});

describe("with a VAT number", () => {
  const registered = { vat_number: "4123456789" };

  test("an order that was priced without one gets a plain invoice", () => {
    expect(listed(issuedAlong([pay()], aPlacedOrder(), registered))).toBe("Invoice 100");
  });

  test("a debit note names what changed and its invoice, and has the VAT of the difference", () => {
    const issued = issuedAlong([pay(), priceAt(123)], aPlacedOrder(WITH_VAT), registered);

    expect(issued[1]).toMatchObject({
      number: "DN-00001",
      cents: 2300,
      vat_cents: 300,
      adjusts: { number: "INV-00001" },
      lines: [{ description: "Order changed. Added 1 × Vase. Removed 1 × Vase" }],
    });
  });

  test("the credit notes' VAT adds up to the invoice's", () => {
    const actions = [pay(), refund(3332), refund(3333), refund(3335)];

    const issued = issuedAlong(actions, aPlacedOrder(WITH_VAT), registered);

    expect(invoiceTitle(issued[0])).toBe("Tax invoice");
    expect(issued.map(({ vat_cents }) => vat_cents)).toEqual([1304, 434, 435, 435]);
  });
});

test("a deposit is invoiced for the whole price, and cancelling credits the balance", () => {
  const issued = issuedAlong(
    [pay(4000), cancel, refund(4000)],
    aPlacedOrder({ deposit_cents: 4000 }),
  );

  expect(listed(issued)).toBe("Invoice 100, Credit note 60, Credit note 40");
  expect(issued[0].note).toBe("Paid so far: R 40.00. The balance of R 60.00 is still due.");
});

test("making it out afresh carries the refunds over, and happens once", () => {
  const actions = [pay(), refund(2000)];
  const buyer = { name: "Voorbeeld (Pty) Ltd", lines: [], vat_number: null };
  const reissue = (issued) =>
    issue(orderAfter(actions), issued, {}, { number: "INV-00001", buyer });

  const issued = reissue(issuedAlong(actions));

  expect(listed(issued)).toBe(
    "Invoice 100, Credit note 20, Credit note 80, Invoice 100, Credit note 20",
  );
  expect(issued.slice(3)).toMatchObject([{ buyer }, { buyer, adjusts: { number: "INV-00002" } }]);
  expect(reissue(issued)).toEqual(issued);
});
