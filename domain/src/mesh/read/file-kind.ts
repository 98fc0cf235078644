import { ShopError } from "../../values/shop-error.ts";
import { decodeText } from "../../values/text.ts";
import { checkLimit } from "../limits.ts";
import { is3mf } from "./3mf.ts";
import { noUsage, openArchive } from "./archive.ts";
import { plainText } from "./scanner.ts";
import { hasBinaryStlLength, resemblesBinaryStl } from "./stl.ts";

/** What an upload may be. The first extension is the usual one. */
export const FILE_KINDS = {
  stl: { extensions: [".stl"], mediaType: "model/stl" },
  obj: { extensions: [".obj"], mediaType: "model/obj" },
  "3mf": { extensions: [".3mf"], mediaType: "model/3mf" },
  zip: { extensions: [".zip"], mediaType: "application/zip" },
  step: { extensions: [".step", ".stp"], mediaType: "model/step" },
  pdf: { extensions: [".pdf"], mediaType: "application/pdf" },
  jpeg: { extensions: [".jpg", ".jpeg"], mediaType: "image/jpeg" },
  png: { extensions: [".png"], mediaType: "image/png" },
} as const;

export type FileKind = keyof typeof FILE_KINDS;

/** A 3MF is a ZIP until it is opened. */
export type Format = Exclude<FileKind, "stl" | "3mf"> | "binary-stl" | "ascii-stl";

const SIGNATURES: [Format, number[]][] = [
  ["zip", [0x50, 0x4b, 3, 4]],
  ["zip", [0x50, 0x4b, 5, 6]],
  ["png", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]],
  ["jpeg", [0xff, 0xd8, 0xff]],
  ["pdf", [0x25, 0x50, 0x44, 0x46, 0x2d]],
];

const TEXTS: [Format, RegExp][] = [
  ["step", /^\s*ISO-10303-21\s*;/i],
  ["ascii-stl", /^\s*solid[^]*(facet|endsolid)|^\s*facet\s+normal/i],
  ["obj", /^[ \t]*v[ \t]+([-+]?[.\d]|nan)/im],
  ["pdf", /^\s*%PDF-/],
];

/** Of a whole file, or as far as its first bytes tell. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  if (hasBinaryStlLength(bytes)) return "binary-stl";
  const signed = SIGNATURES.find(([, start]) => start.every((byte, at) => bytes[at] === byte));
  if (signed) return signed[0];
  const start = plainText(bytes.subarray(0, 65_536));
  // The count of a binary STL holds a zero byte; text holds none, unless as padding at its end.
  if (start.subarray(0, 84).includes(0) && resemblesBinaryStl(bytes)) return "binary-stl";
  const text = decodeText(start);
  return TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** Refuses what is empty, too large or of no accepted kind. */
export function acceptedFormat(bytes: Uint8Array): Format {
  checkLimit("fileBytes", bytes.length);
  if (bytes.length === 0) throw new ShopError("invalid_input", "The file is empty.");
  const format = formatOf(bytes);
  if (format) return format;
  throw new ShopError(
    "invalid_input",
    "The file is not an STL, OBJ, 3MF, ZIP, STEP, PDF, JPEG or PNG, or it is damaged.",
  );
}

/** Judges by content alone, quickly. Refuses what is empty, too large or of no accepted kind. */
export function fileKind(bytes: Uint8Array): FileKind {
  const format = acceptedFormat(bytes);
  if (format === "binary-stl" || format === "ascii-stl") return "stl";
  return format === "zip" && is3mf(openArchive(bytes, noUsage())) ? "3mf" : format;
}
