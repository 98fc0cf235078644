import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dailyShuffle } from "./daily-shuffle.ts";
import { ProductIndex, type Indexed } from "./product-index.ts";
import { makeSearch } from "./search-index.ts";

const DAY = "2026-03-02";
const IDS = ["a", "b", "c", "d", "e"];
const WORDS = ["vase", "case", "stand", "gears", "gear", "planet"];

const anEntry = (id: string, fields = {}): Indexed => ({
  id,
  handle: `print-${id}`,
  starred: false,
  searchText: "vase",
  ...fields,
});

test("after any edits, it lists, finds and searches as one made afresh would", async () => {
  const edit = fc.record({
    id: fc.constantFrom(...IDS),
    isRemoval: fc.boolean(),
    starred: fc.boolean(),
    searchText: fc.subarray(WORDS).map((words) => words.join(" ")),
  });
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
      const index = new ProductIndex();
      const left = new Map<string, Indexed>();
      for (const { id, isRemoval, ...drawn } of edits) {
        const fields = { ...drawn, searchTitle: drawn.searchText.split(" ")[0] };
        if (isRemoval) left.delete(id);
        else left.set(id, anEntry(id, fields));
        if (isRemoval) index.remove(id);
        else index.put(left.get(id)!);

        const expected = dailyShuffle(left.values(), DAY);
        expect(index.inOrder(DAY)).toEqual(expected);
        expect(index.find(`PRINT-${id}`)).toBe(left.get(id));
        for (const query of ["vase", "ase", "stnad gear", "planets", "casestand"]) {
          expect(index.search(query, DAY)).toEqual(makeSearch(expected)(query));
        }
      }
    }),
    { seed: 10, numRuns: 100 },
  );
});

test("an edit reads no other entry", () => {
  const index = new ProductIndex();
  let reads = 0;
  const counting = { get: (entry: any, field: string | symbol) => (reads++, entry[field]) };
  for (const id of IDS) index.put(id === "a" ? anEntry(id) : new Proxy(anEntry(id), counting));
  index.inOrder(DAY);

  reads = 0;
  index.put(anEntry("a", { searchText: "planet" }));
  expect(index.search("plnaet", DAY)).toHaveLength(1);
  expect(reads).toBe(0);
});

test("two products can swap handles", () => {
  const index = new ProductIndex();
  for (const id of ["a", "b"]) index.put(anEntry(id));
  index.put(anEntry("a", { handle: "print-b" }));
  index.put(anEntry("b", { handle: "print-a" }));
  expect([index.find("print-a")?.id, index.find("print-b")?.id]).toEqual(["b", "a"]);
});
