import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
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
} from "../../../../tests/models/files.ts";
import { box, cube, together } from "../../../../tests/models/shapes.ts";
import { fileKind, measureModel, MODEL_LIMITS, readModel } from "../index.ts";

const BRICK = box([10.5, 20, 30], [-5, 0, 2]);
const read = (content: string | Uint8Array) => readModel(bytesOf(content))!;
const measure = (content: string | Uint8Array) => measureModel(read(content));
const brick3mf = modelXml(meshObject(1, BRICK));
const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0);
const STEP = "ISO-10303-21;\nHEADER;\nENDSEC;\n";

function patched(bytes: Uint8Array, patch: (copy: Buffer) => unknown) {
  const copy = Buffer.from(bytes);
  patch(copy);
  return copy;
}
const directoryAt = (bytes: Buffer) => bytes.indexOf("PK\x01\x02");

test.each([
  ["binary STL", "stl", binaryStl(BRICK)],
  ['binary STL that begins with "solid"', "stl", binaryStl(BRICK, "solid facet")],
  [
    "binary STL with bytes after it",
    "stl",
    Buffer.concat([binaryStl(BRICK, "solid"), Buffer.from("\r\n")]),
  ],
  ["binary STL whose count is 0", "stl", patched(binaryStl(BRICK), (b) => b.writeUInt32LE(0, 80))],
  ["ASCII STL", "stl", asciiStl(BRICK)],
  ["STL with CRLF and a BOM", "stl", `\uFEFF${asciiStl(BRICK).replaceAll("\n", "\r\n")}`],
  ["STL in capitals", "stl", asciiStl(BRICK).toUpperCase()],
  ["STL on one line", "stl", asciiStl(BRICK).replaceAll("\n", " ")],
  ["STL with decimal commas", "stl", asciiStl(BRICK).replaceAll(".", ",")],
  ["STL in UTF-16", "stl", Buffer.from(`\uFEFF${asciiStl(BRICK)}`, "utf16le")],
  ['STL named "vertex"', "stl", asciiStl(BRICK, "my vertex holder")],
  [
    "STL with NaN normals and junk words",
    "stl",
    asciiStl(BRICK).replaceAll("0 0 0", "nan -1.#IND x").replaceAll("endloop", "endloop junk"),
  ],
  ["OBJ of quads", "obj", obj(BRICK)],
  ["OBJ with negative indices", "obj", obj(BRICK, (point) => `${point - 8}`)],
  [
    "OBJ with textures and normals",
    "obj",
    `# hi\nvt 0 0\nvn 0 0 1\n${obj(BRICK, (point) => `${point + 1}/1/1`)}`,
  ],
  ["OBJ with comments and CR", "obj", obj(BRICK).replaceAll("\n", " # 1 2\r")],
  ["OBJ with continued lines", "obj", obj(BRICK, (point) => `\\\r\n${point + 1}`)],
  ["3MF", "3mf", threeMf(brick3mf)],
  [
    "3MF with prefixes, apostrophes and comments",
    "3mf",
    threeMf(
      brick3mf
        .replace(/<(\/?)(?=\w)/g, "<$1m:")
        .replaceAll('="', ' = "')
        .replaceAll('"', "'")
        .replace("<m:mesh>", "<m:mesh><!-- > <vertex x='9'/> -->"),
    ),
  ],
  [
    "3MF whose root has another name",
    "3mf",
    zip({
      "3D/My Part.model": brick3mf,
      "_rels/.rels": '<Relationship Target="/3d/my%20part.model" Type="x/3dmodel"/>',
    }),
  ],
  [
    "ZIP made on a Mac",
    "zip",
    zip({
      "a/BRICK.STL": binaryStl(BRICK),
      "__MACOSX/a/._BRICK.STL": "junk",
      "a/photo.png": PNG,
      "a/README": "Hello",
    }),
  ],
  ["ZIP without compression", "zip", zipSync({ brick: binaryStl(BRICK) }, { level: 0 })],
  ["ZIP of a 3MF", "zip", zip({ "brick.3mf": threeMf(brick3mf) })],
])("%s gives the same triangles", (_, kind, content) => {
  expect(fileKind(bytesOf(content))).toBe(kind);
  expect(read(content).triangles).toEqual(read(binaryStl(BRICK)).triangles);
  expect(measure(content)).toMatchObject({ size_mm: [10.5, 20, 30], volume_mm3: 6300, parts: 1 });
});

test.each([
  ["step", STEP],
  ["pdf", "%PDF-1.7\n"],
  ["jpeg", Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)],
  ["png", PNG],
  ["zip", zip({ "part.step": STEP, "photo.png": PNG })],
])("a %s is accepted but not measured", (kind, content) => {
  expect(fileKind(bytesOf(content))).toBe(kind);
  expect(read(content)).toBeNull();
});

test("the files of a ZIP are set side by side, and what is left out is counted", () => {
  const files = { "a.stl": binaryStl(cube(10)), "b.obj": obj(cube(10, [0, 0, 50])), "c.stp": STEP };
  expect(measure(zip(files))).toMatchObject({
    size_mm: [21, 10, 10],
    volume_mm3: 2000,
    parts: 2,
    files: 2,
    skipped_files: 1,
  });
});

describe("a 3MF", () => {
  test.each([
    ["inch", 25.4],
    ["centimeter", 10],
    ["micron", 0.001],
  ])("in %s is read in millimetres", (unit, side) => {
    const { size_mm } = measure(threeMf(modelXml(meshObject(1, cube(1)), undefined, unit)));
    expect(size_mm).toEqual([side, side, side]);
  });

  test("applies a component's transform before its item's, and keeps a mirror image solid", () => {
    const stretched = componentObject(
      2,
      'objectid="1" transform="-2 0 0 0 1 0 0 0 1 0 0 0"',
      'objectid="1" transform="1 0 0 0 1 0 0 0 1 5 0 0"',
    );
    const turned = '<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 9 9 9"/>';
    expect(measure(threeMf(modelXml(meshObject(1, cube(10)) + stretched, turned)))).toMatchObject({
      size_mm: [10, 35, 10],
      volume_mm3: 3000,
      parts: 2,
    });
  });

  test("from Bambu Studio follows paths, and leaves out modifiers and unprintable items", () => {
    const parts = componentObject(
      1,
      'p:path="/3D/Objects/a.model" objectid="1"',
      'p:path="/3D/Objects/a.model" objectid="2"',
    );
    const file = threeMf(
      modelXml(
        parts + meshObject(5, cube(70)),
        '<item objectid="1"/><item objectid="5" printable="0"/>',
      ),
      {
        "3D/Objects/a.model": modelXml(meshObject(1, cube(10)) + meshObject(2, cube(50)), ""),
        "Metadata/model_settings.config":
          '<config><object id="1"><part id="1" subtype="normal_part"></part><part id="2" subtype="modifier_part"></part></object></config>',
      },
    );
    expect(measure(file).size_mm).toEqual([10, 10, 10]);
  });

  test("from PrusaSlicer leaves out modifiers", () => {
    const volume = (first: number, type: string) =>
      `<volume firstid="${first}" lastid="${first + 11}"><metadata key="volume_type" value="${type}"/></volume>`;
    const file = threeMf(modelXml(meshObject(1, together(cube(50), cube(10)))), {
      "Metadata/Slic3r_PE_model.config": `<object id="1">${volume(0, "SupportBlocker")}${volume(12, "ModelPart")}</object>`,
    });
    expect(measure(file).size_mm).toEqual([10, 10, 10]);
  });
});

/** Each level holds the one below it `copies` times. */
function nested(levels: number, copies: number, shape = cube(1)) {
  const objects = Array.from({ length: levels }, (_, level) =>
    componentObject(level + 2, ...Array(copies).fill(`objectid="${level + 1}"`)),
  );
  return threeMf(
    modelXml(meshObject(1, shape) + objects.join(""), `<item objectid="${levels + 1}"/>`),
  );
}

test.each([
  ["an empty file", "", /empty/],
  ["a web page", "<html><script>alert(1)</script>", /not an STL/],
  ["an STL without triangles", "solid a\nendsolid a", /no triangles/],
  ["half a binary STL", binaryStl(BRICK, "solid").subarray(0, 400), /STL file is cut short/],
  ["half an ASCII STL", asciiStl(BRICK).slice(0, 900), /STL file is cut short/],
  ["half an OBJ", obj(BRICK).slice(0, -5), /OBJ file is cut short/],
  ["half a 3MF", threeMf(brick3mf).subarray(0, 200), /cut short/],
  ["half a model in a 3MF", threeMf(brick3mf.slice(0, 300)), /3MF file is cut short/],
  ["NaN in a binary STL", binaryStl(cube(NaN)), /NaN/],
  ["NaN in an ASCII STL", asciiStl(cube(NaN)), /NaN/],
  ["infinity in an OBJ", obj(cube(Infinity)), /NaN or infinite/],
  ["NaN in a 3MF", threeMf(modelXml(meshObject(1, cube(NaN)))), /NaN/],
  ["a face without its point", `${obj(BRICK)}f 1 2 9\n`, /point that is not in the file/],
  ["a missing object", threeMf(modelXml("")), /object that it does not hold/],
  ["a bad file in a ZIP", zip({ "lid.stl": "" }), /^lid\.stl: The file is empty/],
  ["a wrong checksum", patched(threeMf(brick3mf), (b) => b[directoryAt(b) + 16]++), /damaged/],
  [
    "an understated size",
    patched(threeMf(brick3mf), (b) => b.writeUInt32LE(99, directoryAt(b) + 24)),
    /damaged/,
  ],
  ["a password", patched(threeMf(brick3mf), (b) => (b[directoryAt(b) + 8] |= 1)), /password/],
])("%s is refused as bad input", (_, content, message) => {
  expect(() => read(content)).toThrow(
    expect.objectContaining({ status: 400, message: expect.stringMatching(message) }),
  );
});

test.each([
  [/larger than 100 MB/, () => new Uint8Array(MODEL_LIMITS.fileBytes + 1)],
  [/5 million triangles/, () => nested(2, 250, together(...Array(7).fill(cube(1))))],
  [
    /unpacks to more than 500 MB/,
    () => patched(threeMf(brick3mf), (b) => b.writeUInt32LE(2 ** 30, directoryAt(b) + 24)),
  ],
  [
    /more than 2 000 files/,
    () => zip(Object.fromEntries(Array.from({ length: 2001 }, (_, name) => [name, ""]))),
  ],
  [/nested more than 16 deep/, () => nested(17, 1)],
  [/nested more than 16 deep/, () => threeMf(modelXml(componentObject(1, 'objectid="1"')))],
  [/more than 100 000 objects/, () => nested(12, 10)],
  [/units away/, () => binaryStl(cube(1e20))],
])("a file past a limit is refused with %s", (message, make) => {
  expect(() => read(make())).toThrow(
    expect.objectContaining({ status: 413, message: expect.stringMatching(message) }),
  );
});

test("components nested to the limit are read", () => {
  expect(read(nested(16, 1)).objects).toEqual([12]);
});
