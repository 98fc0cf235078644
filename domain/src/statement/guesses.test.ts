import { expect, test } from "vitest";
import { aPlacedOrder, hoursOn, orderAfter, pay } from "../../../tests/builders/order-story.ts";
import { possiblePayers } from "./payer-index.ts";
import { previewCredits } from "./preview.ts";

const anOrder = (reference: string, name: string, hour: number) => {
  const [first_name, last_name] = name.split(" ");
  return aPlacedOrder({ reference, customer: { first_name, last_name }, placed_at: hoursOn(hour) });
};
const aCredit = (text: string, cents = 10000) => ({ date: "2026-12-28", cents, text });

test("equal credits go by name, then to an order that was marked, then to the oldest", () => {
  const orders = [
    anOrder("LBL-NEWER", "Thandi Example", -1),
    anOrder("LBL-OTHER", "Sipho Example", -9),
    anOrder("LBL-OLDER", "Thandi Example", -2),
    orderAfter([pay()], anOrder("LBL-MARKD", "Thandi Example", 0)),
    anOrder("LBL-NOONE", "Thandi Sample", -9),
  ];
  const credits = Array(5).fill(aCredit("APP PAYMENT T EXAMPLE"));
  const previews = previewCredits(credits, orders, [], { now: hoursOn(200), newId: () => "new" });
  expect(previews.map(({ order, warning }) => [order?.reference, warning])).toEqual([
    ["LBL-MARKD", "It also fits LBL-OLDER."],
    ["LBL-OLDER", "It also fits LBL-NEWER."],
    ["LBL-NEWER", "It also fits LBL-OTHER."],
    ["LBL-OTHER", null],
    [undefined, null],
  ]);
});

test.each([
  ["EFT VANDERMERWE22", ["merwe"]],
  ["van der Merwe and Dube", ["merwe", "dube"]],
  ["DUBELA VAN DER", []],
  ["SIPHO D", ["dube"]],
  ["SDUBE", ["dube"]],
])("%s could be from %j", (text, expected) => {
  const waiting = [
    { reference: "merwe", customer: { first_name: "Ané", last_name: "van der Merwe" } },
    { reference: "dube", customer: { first_name: "Sipho", last_name: "Dube" } },
  ].map((payer) => ({ ...payer, cents: 10000 }));
  expect(possiblePayers([aCredit(text), aCredit("DUBE MERWE", 1)], waiting)).toEqual(expected);
});
