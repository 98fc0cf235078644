import { damaged } from "../../values/damage.ts";
import { isShopError, ShopError } from "../../values/shop-error.ts";
import type { ZipEntry } from "../../values/zip.ts";
import { checkLimit } from "../limits.ts";
import { type Bounds, boundsOf, sizeOf } from "../shape/bounds.ts";
import { is3mf, read3mf } from "./3mf.ts";
import { noUsage, openArchive, type Usage } from "./archive.ts";
import { acceptedFormat, type Format, formatOf } from "./file-kind.ts";
import { joinTriangles } from "./number-list.ts";
import { readObj } from "./obj.ts";
import { readAsciiStl, readBinaryStl } from "./stl.ts";
import { transformed, translation } from "./transform.ts";

export interface Model {
  /** x, y and z of three corners a triangle, with z up: what is measured, and what to draw. */
  triangles: Float32Array;
  /** How many of the triangles each build item or file has, in order. */
  objects: number[];
  /** The file said what its unit is, and the triangles are in millimetres. */
  hasUnit: boolean;
  /** Model files that were read; more than one for a ZIP only. */
  files: number;
  /** STEP files and archives inside a ZIP, which were not. */
  skippedFiles: number;
}

interface ModelFile {
  objects: Float32Array[];
  hasUnit: boolean;
}

const READERS: Partial<Record<Format, (bytes: Uint8Array) => Float32Array>> = {
  "binary-stl": readBinaryStl,
  "ascii-stl": readAsciiStl,
  obj: readObj,
};

/**
 * Null for a file that is accepted but has no mesh: STEP, PDF, a picture or a ZIP of such files.
 * Throws a ShopError that names the cause for a file that is damaged, unknown or past a limit.
 */
export function readModel(bytes: Uint8Array): Model | null {
  const format = acceptedFormat(bytes);
  const usage = noUsage();
  const entries = format === "zip" ? openArchive(bytes, usage) : [];
  if (format === "zip" && !is3mf(entries)) return readZip(entries, usage);
  const file = readFile(bytes, format, entries, usage);
  return file && toModel([file], 0);
}

function readFile(
  bytes: Uint8Array,
  format: Format | undefined,
  entries: ZipEntry[],
  usage: Usage,
): ModelFile | null {
  const reader = format && READERS[format];
  if (!reader && !is3mf(entries)) return null;
  const objects = (reader ? [reader(bytes)] : read3mf(entries, usage)).filter(
    ({ length }) => length > 0,
  );
  if (objects.length === 0) throw damaged("The model is empty: it has no triangles.");
  for (const { min, max } of objects.map((object) => boundsOf(object))) {
    const furthest = Math.max(...[...min, ...max].map(Math.abs));
    if (!Number.isFinite(furthest)) {
      throw damaged("The model has a coordinate that is not a number (NaN or infinite).");
    }
    checkLimit("coordinate", furthest);
  }
  return { objects, hasUnit: !reader };
}

function readZip(entries: ZipEntry[], usage: Usage): Model | null {
  if (entries.length === 0) throw new ShopError("invalid_input", "The ZIP is empty.");
  const files: ModelFile[] = [];
  let [skipped, triangles] = [0, 0];
  for (const entry of entries) {
    // A name never decides the format, but a file that claims to be a model is not passed over.
    const claimsModel = /\.(stl|obj|3mf)$/i.test(entry.path);
    const file = namingEntry(entry, () => {
      const glimpse = formatOf(entry.peek());
      if (glimpse === "step" || /\.zip$/i.test(entry.path)) skipped++;
      if (!claimsModel && !(glimpse && READERS[glimpse] && !/\.\w+$/.test(entry.path))) return null;
      const bytes = entry.read();
      const format = formatOf(bytes);
      if (!format) throw damaged("The file is empty or is not a model.");
      return readFile(bytes, format, format === "zip" ? openArchive(bytes, usage) : [], usage);
    });
    if (!file) continue;
    for (const { length } of file.objects) checkLimit("triangles", (triangles += length / 9));
    files.push(file);
  }
  return files.length > 0 ? toModel(files.length > 1 ? layOut(files) : files, skipped) : null;
}

function namingEntry<T>({ path }: ZipEntry, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isShopError(error)) throw error;
    const name = path
      .replace(/\p{Cc}/gu, "")
      .slice(-80)
      .toWellFormed();
    throw new ShopError(error.code, `${name}: ${error.message}`, { cause: error });
  }
}

/** Separate files share an origin, so they are set out on the bed in rows. */
function layOut(files: ModelFile[]): ModelFile[] {
  const bounds: Bounds[] = files.map(({ objects }) => boundsOf(joinTriangles(objects)));
  const gap = Math.max(...bounds.flatMap(sizeOf)) / 10;
  const columns = Math.ceil(Math.sqrt(files.length));
  let [x, y, nextRow] = [0, 0, 0];
  return files.map((file, index) => {
    const { min, max } = bounds[index]!;
    if (index % columns === 0) [x, y] = [0, nextRow];
    const move = translation(x - min[0], y - min[1], -min[2]);
    x += max[0] - min[0] + gap;
    nextRow = Math.max(nextRow, y + max[1] - min[1] + gap);
    return { ...file, objects: file.objects.map((object) => transformed(object, move)) };
  });
}

function toModel(files: ModelFile[], skippedFiles: number): Model {
  const objects = files.flatMap((file) => file.objects);
  return {
    triangles: joinTriangles(objects),
    objects: objects.map(({ length }) => length / 9),
    hasUnit: files.every(({ hasUnit }) => hasUnit),
    files: files.length,
    skippedFiles,
  };
}
