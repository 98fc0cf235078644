import { expect, test } from "vitest";
import { foldText, makeSearch } from "./search.ts";

const TITLES = ["Môre Vase", "Phone Stand", "Phone Case", "Planet Gears", "Model 2024"];
const search = makeSearch(TITLES.map((title) => ({ title, searchText: foldText(title) })));

test.each([
  ["", TITLES],
  ["MORE", ["Môre Vase"]],
  ["stand pho", ["Phone Stand"]],
  ["stnad", ["Phone Stand"]],
  ["fone stand", []],
  ["phonne", ["Phone Stand", "Phone Case"]],
  ["gaer", ["Planet Gears"]],
  // A word that is spelt right brings in no look-alike.
  ["vase", ["Môre Vase"]],
  ["2025", []],
  ["%", []],
])("%j finds %j", (query, titles) => {
  expect(search(query).map(({ title }) => title)).toEqual(titles);
});
