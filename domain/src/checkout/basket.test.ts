import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findOffer } from "../catalog/offer.ts";
import type { Product } from "../catalog/schemas.ts";
import {
  addLine,
  basketCount,
  basketTotal,
  lineFor,
  lineForPrint,
  parseBasket,
  withoutItems,
} from "./basket.ts";
import { refreshBasket, withCurrentColors } from "./basket-refresh.ts";
import { mostOnLine } from "./basket-room.ts";

const pack = { variant_id: "pack", title: "3-pack", price: 250, unit_count: 3, stock: 3 };

const vase = (changes = {}) =>
  ({
    handle: "vase",
    title: "Vase",
    price: 99.99,
    stock: 10,
    colors: ["Red", "Blue"],
    images: [],
    variant_id: "single",
    bundles: [pack],
    ...{ shelf: null, sizes: [], questions: [] },
    ...changes,
  }) as Product;

const singles = (quantity, color = "Red") =>
  lineFor(vase(), findOffer(vase(), "single"), { quantity, color });
const packs = (quantity, colors = { Red: 2, Blue: 1 }) =>
  lineFor(vase(), findOffer(vase(), "pack"), { quantity, colors });
const quantities = (lines) => lines.map(({ item }) => item.quantity);

test("equal choices merge, and another colour or split is another line", () => {
  const added = [
    singles(1),
    singles(2),
    singles(1, "Blue"),
    packs(1),
    packs(1, { Blue: 1, Red: 2 }),
    packs(1, { Red: 3 }),
  ];
  const basket = added.reduce(addLine, []);
  expect(quantities(basket)).toEqual([3, 1, 2, 1]);
  expect([basketCount(basket), basketTotal(basket)]).toEqual([7, 1149.96]);
});

test("ordering leaves what another tab added meanwhile", () => {
  const rest = withoutItems(
    [singles(3), packs(1), singles(1, "Blue")],
    [singles(2).item, packs(1).item],
  );
  expect(rest).toEqual([singles(1), singles(1, "Blue")]);
});

test.each([
  ["the stock", [], vase(), singles(1), 10],
  ["what other colours and packs leave", [singles(2, "Blue"), packs(2)], vase(), singles(1), 2],
  ["whole packs of what is left", [singles(5)], vase(), packs(1), 1],
  ["a bundle's own limit, across splits", [packs(2, { Red: 3 })], vase({ stock: 99 }), packs(1), 1],
  ["ten, when made to order", [packs(4)], vase({ stock: null }), singles(1), 10],
  [
    "what other colours leave of those ten",
    [singles(7, "Blue")],
    vase({ stock: null }),
    singles(1),
    3,
  ],
  ["nothing, when others take more than there is", [packs(4)], vase(), singles(1), 0],
])("a line may hold %s", (_rule, basket, product, line, most) => {
  expect(mostOnLine(basket, product, line.item)).toBe(most);
});

describe("a shelf of 2 Red and 4 Blue", () => {
  const shelved = (changes = {}) =>
    vase({ stock: 6, shelf: { Red: 2, Blue: 4 }, bundles: [{ ...pack, stock: 2 }], ...changes });
  const printsMore = shelved({
    stock: null,
    print_more: true,
    bundles: [{ ...pack, stock: null }],
  });
  const named = { ...singles(1), item: { ...singles(1).item, answers: { name: "Zoë" } } };

  test.each([
    ["has only its colour's", [], shelved(), singles(1), [], 2],
    ["sells while the filament is out", [], shelved(), singles(1), ["Red"], 2],
    ["is shared with packs", [packs(1)], shelved(), singles(1, "Blue"), [], 3],
    ["gives whole packs of its scarcest colour", [], shelved(), packs(1), [], 1],
    ["with print more adds ten", [], printsMore, singles(1), [], 12],
    ["shares those ten between colours", [singles(7, "Blue")], printsMore, singles(1), [], 9],
    ["prints no more without filament", [], printsMore, singles(1), ["Red"], 2],
    ["gives nothing to a personalised line", [], shelved({ stock: null }), named, [], 10],
  ])("%s", (_rule, basket, product, line, colorsOut, most) => {
    expect(mostOnLine(basket, product, line.item, colorsOut)).toBe(most);
  });
});

describe("reading storage", () => {
  test("keeps the sound lines among damaged ones", () => {
    const damaged = [
      null,
      singles(0),
      singles(0.5),
      singles(1e9),
      singles(1, 7),
      { ...singles(1), item: { ...singles(1).item, answers: { name: 7 } } },
      { ...singles(1), answers: "Zoë" },
      packs(1, { Red: -1 }),
      { ...singles(1), unit_price: "9" },
      { ...singles(1), path: "//elsewhere.example" },
    ];
    expect(parseBasket([...damaged, packs(2)])).toEqual([packs(2)]);
  });

  test("makes an empty basket of any other JSON", async () => {
    await fc.assert(
      fc.property(fc.jsonValue(), (json) => parseBasket(json).length === 0),
      { seed: 1 },
    );
  });
});

describe("refreshing", () => {
  test("says nothing when nothing changed", () => {
    const basket = [singles(1), packs(2)];
    expect(refreshBasket(basket, [vase()], [])).toEqual({ lines: basket, changes: [] });
  });

  test.each([
    [[], [], [], "Vase is no longer available"],
    [[vase({ stock: 0 })], [], [], "Vase is out of stock"],
    [[vase({ colors: ["Blue"] })], [], [], "Vase is not available in Red"],
    [[vase()], ["Red"], [], "Vase is not available in Red"],
    [[vase({ stock: 2 })], [], [2], "We can supply only 2 of Vase"],
    [[vase({ price: 120 })], [], [3], "changed from R 99.99 to R 120.00"],
  ])("says what changed (%#), once", (products, colorsOut, left, sentence) => {
    const { lines, changes } = refreshBasket([singles(3)], products, colorsOut);
    expect(quantities(lines)).toEqual(left);
    expect(changes).toEqual([expect.stringContaining(sentence)]);
    expect(refreshBasket(lines, products, colorsOut).changes).toEqual([]);
  });

  test("drops a line whose product now needs an answer", () => {
    const asking = vase({
      questions: [{ id: "name", label: "Name", kind: "text", required: true }],
    });
    expect(refreshBasket([singles(1)], [asking], []).changes).toEqual([
      expect.stringContaining("now asks for other details"),
    ]);
  });

  test("follows a colour that was renamed", () => {
    const palette = [{ name: "Crimson", former_names: ["Red"] }];
    const renamed = withCurrentColors([singles(1), singles(2, "Crimson"), packs(1)], palette);
    expect(renamed.map(({ item }) => item.color ?? item.colors)).toEqual([
      "Crimson",
      { Crimson: 2, Blue: 1 },
    ]);
    expect(quantities(renamed)).toEqual([3, 1]);
  });

  test("shares short stock out to the earlier lines", () => {
    expect(
      quantities(refreshBasket([packs(1), singles(2)], [vase({ stock: 4 })], []).lines),
    ).toEqual([1, 1]);
  });

  test("drops a split that no longer fills its pack", () => {
    const resized = vase({ bundles: [{ ...pack, unit_count: 4 }] });
    expect(refreshBasket([packs(1)], [resized], [])).toEqual({
      lines: [],
      changes: [expect.stringContaining("now holds 4 units")],
    });
  });
});

describe("a custom print", () => {
  const bracket = { id: 800, name: "Bracket", price: 250, image_url: null };
  const line = lineForPrint(bracket, { key: "secret", quantity: 2 });

  test("is stored beside products, and merges with itself", () => {
    const stored = JSON.parse(JSON.stringify([singles(1), line, line]));
    expect(quantities(parseBasket(stored))).toEqual([1, 4]);
    expect(parseBasket([{ ...line, item: { custom_print_id: "../1", quantity: 1 } }])).toEqual([]);
  });

  test("follows the owner's edits, and leaves the basket when it is deleted", () => {
    const repriced = refreshBasket([line], [], [], [{ ...bracket, price: 300 }]);
    expect(repriced.lines).toEqual([{ ...line, unit_price: 300 }]);
    expect(repriced.changes).toEqual([expect.stringContaining("The price of Bracket changed")]);
    expect(refreshBasket([line], [vase()], [], [])).toEqual({
      lines: [],
      changes: ["Bracket is no longer available, so we took it out of your cart."],
    });
  });
});
