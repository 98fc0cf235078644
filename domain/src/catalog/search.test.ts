import { describe, expect, test } from "vitest";
import { makeSearch } from "./search-index.ts";
import { foldText } from "../values/folded-text.ts";

/** Each product is a title, or a title and a description with a colon between them. */
function find(query: string, ...products: string[]): string[] {
  const entries = products.map((text) => {
    const title = text.split(":")[0]!;
    return { title, searchTitle: foldText(title), searchText: foldText(text) };
  });
  return makeSearch(entries)(query).map(({ title }) => title);
}

const TITLES = ["Môre Vase", "Phone Stand", "Phone Case", "Planet Gears", "Model 2024"];

test.each([
  ["", TITLES],
  ["MORE", ["Môre Vase"]],
  ["stand pho", ["Phone Stand"]],
  ["stnad", ["Phone Stand"]],
  ["fone stand", ["Phone Stand"]],
  ["phonne", ["Phone Stand", "Phone Case"]],
  ["gaer", ["Planet Gears"]],
  // A word that is spelt right brings in no look-alike.
  ["vase", ["Môre Vase"]],
  ["2025", []],
  ["%", []],
])("%j finds %j", (query, titles) => {
  expect(find(query, ...TITLES)).toEqual(titles);
});

describe.each([
  ["fox", "foxes"],
  ["battery", "batteries"],
  ["shelf", "shelves"],
  ["knife", "knives"],
  ["mouse", "mice"],
  ["tooth", "teeth"],
  ["cactus", "cacti"],
  ["lens", "lenses"],
  ["cookie", "cookies"],
  ["race", "racing"],
  ["organiser", "organizers"],
  ["colour", "color"],
  ["keychain", "key chain"],
  ["keychains", "key chain"],
  ["keychain", "key chains"],
  ["bookshelf", "book shelves"],
  ["tshirts", "T-shirt"],
  ["pitlanecone", "pit lane cones"],
  ["ps5", "PS 5"],
])("%j and %j", (one, other) => {
  test("find each other, also where both are written", () => {
    for (const query of [one, other]) {
      expect(find(query, one, other, "Vase").toSorted()).toEqual([one, other].toSorted());
    }
  });
});

test.each([
  ["boxes", "Desk Gearbox"],
  ["elefant", "Elephant"],
  ["elefents", "Elephant"],
  ["trofy", "Trophy"],
  ["trofies", "Trophy"],
  ["kaktus", "Cactus"],
  ["dinasour", "Dinosaur"],
  ["pengiuns", "Penguin"],
  ["fonestand", "Phone Stand"],
  ["keychian", "Key Chain"],
])("%j finds %j", (query, title) => {
  expect(find(query, title, "Vase")).toEqual([title]);
});

test.each([
  ["batteries", "Battery Box"],
  ["phonestand", "Phone Stand"],
  ["starwars", "Rocket: Star Wars"],
  ["elefant", "Elephant"],
])("every letter on the way to %j finds %j", (query, product) => {
  for (let length = 1; length <= query.length; length++) {
    expect(find(query.slice(0, length), product), query.slice(0, length)).toHaveLength(1);
  }
});

test.each([
  ["skull", "Sculpture"],
  ["pens", "Open-Wheel Racer"],
  ["carpet", "Car Tag: For your pet"],
  ["nest", "Phone Stand"],
  ["ball", "Vase: Tall, for a wall"],
  ["bracelet", "Bracket"],
  ["cart", "Kit: The art of starting"],
])("%j does not find %j", (query, product) => {
  expect(find(query, product)).toEqual([]);
});

test("a plural brings in no word that only begins with its singular", () => {
  expect(find("cars", "Card Holder: Carved", "Car Tag")).toEqual(["Car Tag"]);
});

test("a word and its plural come before one that only shares their stem", () => {
  expect(find("animals", "Anime Figure", "Animal Set")).toEqual(["Animal Set", "Anime Figure"]);
});

test("whole words of a title come first, then parts of one, then descriptions", () => {
  expect(find("pen", "Tidy: For pens", "Penguin", "Pen Pot", "Pens Tray")).toEqual([
    "Pen Pot",
    "Pens Tray",
    "Penguin",
    "Tidy",
  ]);
  expect(find("desk holders", "Desk Tidy: Two holders", "Desk Holder")).toEqual([
    "Desk Holder",
    "Desk Tidy",
  ]);
});
