import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dailyShuffle } from "./daily-shuffle.ts";
import { Shelf, type Shelved } from "./product-index.ts";
import { makeSearch } from "./search-index.ts";

const DAY = "2026-03-02";
const IDS = ["a", "b", "c", "d", "e"];
const WORDS = ["vase", "case", "stand", "gears", "gear", "planet"];

const anEntry = (id: string, fields = {}): Shelved => ({
  id,
  handle: `print-${id}`,
  starred: false,
  searchText: "vase",
  ...fields,
});

test("after any edits, it lists, finds and searches as one made afresh would", () => {
  const edit = fc.record({
    id: fc.constantFrom(...IDS),
    isRemoval: fc.boolean(),
    starred: fc.boolean(),
    searchText: fc.subarray(WORDS).map((words) => words.join(" ")),
  });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
      const shelf = new Shelf();
      const left = new Map<string, Shelved>();
      for (const { id, isRemoval, ...drawn } of edits) {
        const fields = { ...drawn, searchTitle: drawn.searchText.split(" ")[0] };
        if (isRemoval) left.delete(id);
        else left.set(id, anEntry(id, fields));
        if (isRemoval) shelf.remove(id);
        else shelf.put(left.get(id)!);

        const expected = dailyShuffle(left.values(), DAY);
        expect(shelf.inOrder(DAY)).toEqual(expected);
        expect(shelf.find(`PRINT-${id}`)).toBe(left.get(id));
        for (const query of ["vase", "ase", "stnad gear", "planets", "casestand"]) {
          expect(shelf.search(query, DAY)).toEqual(makeSearch(expected)(query));
        }
      }
    }),
    { seed: 10, numRuns: 100 },
  );
});

test("an edit reads no other entry", () => {
  const shelf = new Shelf();
  let reads = 0;
  const counting = { get: (entry: any, field: string | symbol) => (reads++, entry[field]) };
  for (const id of IDS) shelf.put(id === "a" ? anEntry(id) : new Proxy(anEntry(id), counting));
  shelf.inOrder(DAY);

  reads = 0;
  shelf.put(anEntry("a", { searchText: "planet" }));
  expect(shelf.search("plnaet", DAY)).toHaveLength(1);
  expect(reads).toBe(0);
});

test("two products can swap handles", () => {
  const shelf = new Shelf();
  for (const id of ["a", "b"]) shelf.put(anEntry(id));
  shelf.put(anEntry("a", { handle: "print-b" }));
  shelf.put(anEntry("b", { handle: "print-a" }));
  expect([shelf.find("print-a")?.id, shelf.find("print-b")?.id]).toEqual(["b", "a"]);
});
