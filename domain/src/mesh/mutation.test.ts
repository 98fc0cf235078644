import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  asciiStl,
  binaryStl,
  bytesOf,
  componentObject,
  meshObject,
  modelXml,
  obj,
  threeMf,
  zip,
} from "../../../tests/models/files.ts";
import { cube, sphere, together } from "../../../tests/models/shapes.ts";
import { isShopError } from "../values/shop-error.ts";
import {
  DEFAULT_ESTIMATOR_SETTINGS,
  estimatePrint,
  estimateSchema,
  measureModel,
  printOptions,
  readModel,
} from "./index.ts";

const SHAPE = together(sphere(2, 36), cube(3, [4, 0, -2]));
const XML = modelXml(
  meshObject(2, SHAPE) + componentObject(1, 'objectid="2" transform="1 0 0 0 1 0 0 0 1 0 0 0"'),
);

const edits = fc.array(
  fc.record({
    place: fc.noBias(fc.nat(99_999)),
    remove: fc.constantFrom(0, 1, "as many", "as many", 40, Infinity),
    insert: fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom("-", "9", "e9", "nan", "\n", "<", '"', "\\").map(bytesOf),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

const asIs = (bytes: Uint8Array) => bytes;

test.each([
  ["binary STL", binaryStl(SHAPE), asIs],
  ["ASCII STL", asciiStl(SHAPE), asIs],
  ["OBJ", obj(SHAPE), asIs],
  ["3MF", threeMf(XML), asIs],
  ["model inside a 3MF", XML, (bytes: Uint8Array) => zip({ "3D/3dmodel.model": bytes })],
  ["ZIP", zip({ "a.obj": obj(SHAPE), "b.3mf": threeMf(XML) }), asIs],
])("a mutated %s gets a sane estimate or a refusal", async (_, original, pack) => {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.property(edits, (changes) => {
      const bytes = changes.reduce((file, { place, remove, insert }) => {
        const at = Math.floor((place / 100_000) * file.length);
        const resume = at + (remove === "as many" ? insert.length : remove);
        return Buffer.concat([file.subarray(0, at), insert, file.subarray(resume)]);
      }, bytesOf(original));
      try {
        const model = readModel(pack(bytes));
        if (!model) return;
        const estimate = estimatePrint(
          measureModel(model),
          printOptions.parse({}),
          DEFAULT_ESTIMATOR_SETTINGS,
        );
        const { grams, support_grams, minutes, volume_mm3 } = estimateSchema.parse(estimate);
        expect(Math.min(grams, support_grams, minutes, volume_mm3)).toBeGreaterThanOrEqual(0);
        outcomes.add("estimated");
      } catch (error) {
        if (!isShopError(error)) throw error;
        outcomes.add("refused");
      }
    }),
    { seed: 7, numRuns: 250 },
  );
  expect(outcomes).toEqual(new Set(["estimated", "refused"]));
});
