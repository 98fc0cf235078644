import { expect, test } from "vitest";
import { uploadName } from "./file-name.ts";
import { quotedPrintOf, suggestPrint } from "./quoted-print.ts";
import { formatBytes, formatMinutes, formatSize } from "./wording.ts";

test.each([
  ["Part.STL", "stl", "Part.STL"],
  ["C:\\models\\part.stl", "stl", "part.stl"],
  ["photo.jpeg", "jpeg", "photo.jpeg"],
  ["setup.exe", "pdf", "setup.exe.pdf"],
  ["a\r\nb\0\u202E.obj", "obj", "a b .obj"],
  ["", "3mf", "file.3mf"],
  [`${"🦓".repeat(500)}.zip`, "zip", `${"🦓".repeat(120)}.zip`],
])("an upload's name is made safe: %#", (given, kind, name) => {
  expect(uploadName(given, kind)).toBe(name);
});

test("figures read as a person would write them", () => {
  expect([0.2, 59.6, 125].map(formatMinutes)).toEqual(["1 min", "1 h", "2 h 5 min"]);
  expect([1, 1_572_864].map(formatBytes)).toEqual(["1 kB", "1.5 MB"]);
  expect(formatSize([0.0234, 20.04, 148.56])).toBe("0.023 × 20 × 148.6 mm");
});

const aFile = (fields = {}) => ({
  ...{ name: "left_arm.stl", kind: "stl", material: "PLA", color: "Red", quantity: 1 },
  ...{ quality: "standard", infill: 15, scale: 1, unit: "mm" },
  estimate: {
    ...{ grams: 10, support_grams: 2, minutes: 30, support_minutes: 5 },
    ...{ size_mm: [10.2, 20, 30], price: 50.1 },
  },
  ...fields,
});
const PHOTO = aFile({ name: "photo.png", kind: "png", color: null, estimate: null });

test("one model gives the job its colour and size, whatever pictures come with it", () => {
  expect(quotedPrintOf([aFile(), PHOTO])).toEqual({
    material: "PLA",
    color: "Red",
    grams: 12,
    minutes: 35,
    dimensions: "11 x 20 x 30 mm",
  });
  expect(suggestPrint({ files: [aFile(), PHOTO] }).name).toBe("left arm");
});

test("several models add up, and name only what they agree on", () => {
  const files = [aFile(), aFile({ color: "Blue", quantity: 2 }), aFile()];
  expect(quotedPrintOf(files)).toEqual({
    material: "PLA",
    color: null,
    grams: 48,
    minutes: 140,
    dimensions: null,
  });
});
