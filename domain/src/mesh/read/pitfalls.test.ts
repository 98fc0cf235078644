/** Files whose triangles alone would give a wrong price. */
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, estimateFile } from "../../../../tests/models/estimates.ts";
import {
  asciiStl,
  binaryStl,
  componentObject,
  meshObject,
  modelXml,
  obj,
  SLICED_3MF,
  threeMf,
  zip,
} from "../../../../tests/models/files.ts";
import { errorOf, readSample, samplePath } from "../../../../tests/models/samples.ts";
import {
  box,
  cube,
  flipped,
  rotatedShape,
  sphere,
  TABLE,
  together,
} from "../../../../tests/models/shapes.ts";
import { stepBox } from "../../../../tests/models/step.ts";
import { fileKind, readModel } from "../index.ts";

const PLATE = box([30, 30, 4]);
const plate = meshObject(1, PLATE);
const item = (id: number, x = 0, z = 0) =>
  `<item objectid="${id}" transform="1 0 0 0 1 0 0 0 1 ${x} 0 ${z}"/>`;
const setting = (key: string, value: string | number) =>
  `<metadata key="${key}" value="${value}"/>`;
const volume = (first: number, settings: string) =>
  `<volume firstid="${first}" lastid="${first + 11}">${settings}</volume>`;
const prusa = (xml: string, volumes = "", others = {}) =>
  threeMf(xml, {
    "Metadata/Slic3r_PE_model.config": `<object id="1">${volumes}</object>`,
    ...others,
  });
const bambu = (objects: string, parts: string) =>
  threeMf(modelXml(objects + componentObject(3, 'objectid="1"', 'objectid="2"'), item(3)), {
    "Metadata/model_settings.config": `<object id="3">${setting("extruder", 1)}${parts}</object>`,
  });
const doubtsOf = (file: Uint8Array) => {
  const estimate = estimateFile(file);
  return [estimate.instant, ...codesOf(estimate)];
};

describe("separate parts", () => {
  const sideBySide = estimateFile(threeMf(modelXml(plate, item(1) + item(1, 50))));

  test.each([
    ["at two heights", threeMf(modelXml(plate, item(1) + item(1, 50, 80)))],
    ["one above the other", threeMf(modelXml(plate, item(1) + item(1, 0, 80)))],
    ["at two heights in an STL", binaryStl(together(PLATE, box([30, 30, 4], [0, 0, 9])))],
  ])("%s cost what they do side by side", (_, file) => {
    const estimate = estimateFile(file);
    expect(estimate).toMatchObject({ support_grams: 0, parts: 2, instant: true });
    expect(errorOf(estimate.copy_price, sideBySide.copy_price)).toBeLessThan(0.01);
  });

  test("that rest on each other may be one piece or two", () => {
    expect(doubtsOf(threeMf(modelXml(plate, item(1) + item(1, 0, 4))))).toEqual([
      false,
      "assembly",
    ]);
  });
});

describe("a slicer's project", () => {
  const [block, hollow] = [cube(30), box([26, 26, 40], [2, 2, 2])];

  test.each([
    [
      "PrusaSlicer",
      prusa(
        modelXml(meshObject(1, together(block, hollow))),
        volume(0, "") + volume(12, setting("volume_type", "NegativeVolume")),
      ),
    ],
    [
      "Bambu Studio",
      bambu(
        meshObject(1, block) + meshObject(2, hollow),
        '<part id="1"/><part id="2" subtype="negative_part"/>',
      ),
    ],
  ])("from %s has its negative shapes cut out", (_, file) => {
    const { volume_mm3, size_mm } = estimateFile(file);
    expect(errorOf(volume_mm3, 30 ** 3 - 26 * 26 * 28)).toBeLessThan(0.01);
    expect([size_mm, doubtsOf(file)]).toEqual([
      [30, 30, 30],
      [false, "negative_shapes"],
    ]);
  });

  test("is cut at the bed, and a CAD export is not", () => {
    const ball = modelXml(meshObject(1, sphere(20, 4000)));
    const half = estimateFile(prusa(ball));
    expect([half.size_mm[2], codesOf(half), half.instant]).toEqual([20, ["below_bed"], false]);
    expect(errorOf(half.volume_mm3 * 2, estimateFile(threeMf(ball)).volume_mm3)).toBeLessThan(
      0.001,
    );
  });

  test.each([
    ["anti_overhang_mesh", "True", 1],
    ["infill_mesh", "True", 1],
    ["cutting_mesh", "True", 1],
    ["support_mesh", "True", 1],
    ["infill_mesh", "False", 2],
  ])("from Cura with %s = %s has %d parts", (name, value, parts) => {
    const note = `<metadatagroup><metadata name="cura:${name}">${value}</metadata></metadatagroup>`;
    const helper = meshObject(2, cube(20)).replace("<mesh>", `${note}<mesh>`);
    expect(estimateFile(threeMf(modelXml(plate + helper, item(1) + item(2, 50))))).toMatchObject({
      parts,
      instant: true,
    });
  });
});

describe("filaments", () => {
  const [lower, upper] = [cube(20), cube(20, [0, 0, 20])];
  const stack = modelXml(meshObject(1, together(lower, upper)));
  const marked = (attributes: string) =>
    threeMf(
      modelXml(
        plate
          .replace('id="1"', 'id="1" pid="7" pindex="0"')
          .replace("<triangle ", `<triangle ${attributes} `),
      ),
    );
  const parts = (extruder: number) =>
    bambu(
      meshObject(1, lower) + meshObject(2, upper),
      `<part id="1"></part><part id="2">${setting("extruder", extruder)}</part>`,
    );

  test.each([
    ["PrusaSlicer's volumes", prusa(stack, volume(0, "") + volume(12, setting("extruder", 2)))],
    ["Bambu Studio's parts", parts(3)],
    ["PrusaSlicer's brush", marked('slic3rpe:mmu_segmentation="8"')],
    ["Bambu Studio's brush", marked('paint_color="8"')],
    ["the format's own colours", marked('p1="1"')],
    [
      "a change at a height",
      prusa(stack, "", {
        "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml": '<code print_z="5" type="0"/>',
      }),
    ],
  ])("two, by %s, are not priced as one without a word", (_, file) => {
    expect(doubtsOf(file)).toEqual([false, "several_filaments"]);
    expect(estimateFile(file).warnings[0].message).toContain("2 filaments");
  });

  test("one, however it is named, raises no doubt", () => {
    for (const file of [parts(0), parts(1), marked('p1="0"')])
      expect(doubtsOf(file)).toEqual([true]);
  });
});

describe("a 3MF", () => {
  const requiring = (extension: string, resources = plate) =>
    threeMf(
      modelXml(resources).replace(
        "<model",
        `<model xmlns:e="http://schemas.microsoft.com/3dmanufacturing/${extension}/2017/02" requiredextensions="e"`,
      ),
    );

  test("that needs an extension is in doubt, unless it is one that is read", () => {
    expect(doubtsOf(requiring("beamlattice"))).toEqual([false, "unread_extension"]);
    expect(doubtsOf(requiring("production"))).toEqual([true]);
    expect(readModel(requiring("beamlattice", '<object id="1"/>'))).toBeNull();
  });

  test("is known by its relationships, whatever its root part is called", () => {
    const file = zip({
      "shapes/a.mesh": modelXml(plate),
      "_rels/.rels": '<Relationship Target="/shapes/a.mesh" Type="x/3dmodel"/>',
    });
    expect([fileKind(file), estimateFile(file).size_mm]).toEqual(["3mf", [30, 30, 4]]);
  });

  test("that is sliced gives the slicer's figures, or nothing if it has none", () => {
    const stated = { grams: 21.5, minutes: 60 };
    expect(estimateFile(SLICED_3MF)).toMatchObject({
      ...stated,
      sliced_as: stated,
      instant: false,
    });
    expect(readModel(threeMf(modelXml("", ""), { "Metadata/plate_1.gcode": "G28" }))).toBeNull();
  });
});

describe("a ZIP", () => {
  const stl = binaryStl(PLATE);

  test("with one part in several formats is priced once", () => {
    const file = zip({
      "stl/Lid.stl": stl,
      "lid.3mf": threeMf(modelXml(plate)),
      "lid.obj": obj(PLATE),
      "lid.step": "ISO-10303-21;",
    });
    expect(estimateFile(file)).toEqual(estimateFile(stl));
  });

  test.each([
    ["another shape of the same name", { "lid.obj": obj(cube(20)) }],
    ["a project that holds it", { "all.3mf": threeMf(modelXml(plate, item(1) + item(1, 50))) }],
  ])("with a part and %s is in doubt", (_, other) => {
    expect(doubtsOf(zip({ "lid.stl": stl, ...other }))).toEqual([
      false,
      "several_files",
      "repeated_parts",
    ]);
  });

  test("with a sliced plate is priced without it", () => {
    const file = zip({ "lid.stl": stl, "lid.gcode.3mf": SLICED_3MF });
    expect(estimateFile(file).sliced_as).toEqual({ grams: 21.5, minutes: 60 });
    expect([estimateFile(file).volume_mm3, ...doubtsOf(file)]).toEqual([
      3600,
      false,
      "skipped_files",
    ]);
  });
});

test.skipIf(!existsSync(samplePath("../faults"))).each([
  ["parts-at-two-heights.3mf", 60, []],
  ["sunk-below-bed.3mf", 87, ["below_bed"]],
  ["prusa-negative-volume.3mf", 143, ["negative_shapes"]],
  ["cura-support-blocker.3mf", 50, []],
  ["two-filament-prusa.3mf", 72, ["several_filaments"]],
  ["hook.gcode.3mf", 66.5, ["sliced_file"]],
  ["zip-with-sliced-plate.zip", 50, ["skipped_files"]],
  ["zip-same-part-two-formats.zip", 153, []],
  ["root-part-other-extension.3mf", 50, []],
  ["beam-post.3mf", 50, ["unread_extension"]],
])(
  "the sample %s costs about R%d, with warnings %j (needs the sample models)",
  (name, price, codes) => {
    const estimate = estimateFile(readSample({ file: `../faults/${name}` }));
    expect(errorOf(estimate.price, price)).toBeLessThan(0.08);
    expect([codesOf(estimate), estimate.instant]).toEqual([codes, codes.length === 0]);
  },
);

describe("beside a sound part", () => {
  const [small, big] = [binaryStl(cube(30)), box([100, 100, 60], [50, 0, 0])];
  const stacked = together(PLATE, box([30, 30, 4], [0, 0, 4.3]));
  const upsideDown = rotatedShape(TABLE, [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, -1],
  ]);

  test.each([
    [
      "another part's STEP file of the same name",
      "skipped_files",
      { "base/part.step": stepBox([100, 100, 60]) },
    ],
    ["a model in a format that is not read", "skipped_files", { "base.SLDPRT": "x" }],
    ["a file drawn in inches", "odd_part", { "inch.stl": binaryStl(box([4, 3, 2])) }],
    [
      "faces that point both ways",
      "odd_part",
      { "both.stl": binaryStl(together(big, flipped(big))) },
    ],
    ["a foil", "odd_part", { "foil.stl": binaryStl(box([150, 150, 0.08])) }],
    ["its copy in the same format", "repeated_parts", { "ascii/part.stl": asciiStl(cube(30)) }],
    [
      "a plate of all the parts",
      "repeated_parts",
      { "big.stl": binaryStl(big), "all.stl": binaryStl(together(cube(30), big)) },
    ],
    [
      "models that want different turns",
      "turn_each",
      { "a.stl": binaryStl(TABLE), "b.stl": binaryStl(upsideDown) },
    ],
    ["bodies that are printed in place", "assembly", { "hinge.stl": binaryStl(stacked) }],
  ])("%s is not hidden", (_name, code, others) => {
    expect(doubtsOf(zip({ "lid/part.stl": small, ...others }))).toEqual(
      expect.arrayContaining([false, code]),
    );
  });

  test("its own source in a folder for that format raises no doubt", () => {
    expect(
      doubtsOf(zip({ "STL files/part.stl": small, "STEP/part.step": stepBox([30, 30, 30]) })),
    ).toEqual([true]);
  });
});
