import { damaged } from "../../values/damage.ts";
import { isShopError, ShopError } from "../../values/shop-error.ts";
import type { ZipEntry } from "../../values/zip.ts";
import { checkLimit } from "../limits.ts";
import { type Bounds, boundsOf, sizeOf } from "../shape/bounds.ts";
import { is3mf, read3mf } from "./3mf.ts";
import { noUsage, openArchive, type Usage } from "./archive.ts";
import { acceptedFormat, type Format, formatOf } from "./file-kind.ts";
import { checked, type Model, type ModelFile, plainFile, toModel } from "./model-file.ts";
import { joinTriangles } from "./number-list.ts";
import { readObj } from "./obj.ts";
import { type NamedFile, partNameOf, withoutRepeats } from "./repeats.ts";
import { readAsciiStl, readBinaryStl } from "./stl.ts";
import { transformed, translation } from "./transform.ts";

export type { Model };

const READERS: Partial<Record<Format, (bytes: Uint8Array) => Float32Array>> = {
  "binary-stl": readBinaryStl,
  "ascii-stl": readAsciiStl,
  obj: readObj,
};

const UNREAD_MODEL =
  /\.(ig[e]?s|ply|amf|sldprt|sldasm|ipt|f3d|fcstd|scad|x_t|3dm|skp|blend|glb|gltf|fbx|dae)$/i;

/**
 * Null for a file that is accepted but has no mesh: STEP (see `readStep`), PDF, a picture or a ZIP of such files.
 * Throws a ShopError that names the cause for a file that is damaged, unknown or past a limit.
 */
export function readModel(bytes: Uint8Array): Model | null {
  const format = acceptedFormat(bytes);
  const usage = noUsage();
  const entries = format === "zip" ? openArchive(bytes, usage) : [];
  if (format === "zip" && !is3mf(entries)) return readZip(entries, usage);
  const file = readFile(bytes, format, entries, usage);
  return file && toModel([file]);
}

function readFile(
  bytes: Uint8Array,
  format: Format | undefined,
  entries: ZipEntry[],
  usage: Usage,
): ModelFile | null {
  const reader = format && READERS[format];
  if (reader) return checked(plainFile([reader(bytes)], false));
  return is3mf(entries) ? read3mf(entries, usage) : null;
}

function readZip(entries: ZipEntry[], usage: Usage): Model | null {
  if (entries.length === 0) throw new ShopError("invalid_input", "The ZIP is empty.");
  const [files, sliced]: [NamedFile[], ModelFile[]] = [[], []];
  const sources: string[] = [];
  let [skipped, triangles] = [0, 0];
  for (const entry of entries) {
    // A name never decides the format, but a file that claims to be a model is not passed over.
    const claimsModel = /\.(stl|obj|3mf)$/i.test(entry.path);
    const file = namingEntry(entry, () => {
      const glimpse = formatOf(entry.peek());
      if (glimpse === "step" || UNREAD_MODEL.test(entry.path)) sources.push(entry.path);
      if (/\.(zip|b?gcode)$/i.test(entry.path)) skipped++;
      if (!claimsModel && !(glimpse && READERS[glimpse] && !/\.\w+$/.test(entry.path))) return null;
      const bytes = entry.read();
      const format = formatOf(bytes);
      if (!format) throw damaged("The file is empty or is not a model.");
      const read = readFile(
        bytes,
        format,
        format === "zip" ? openArchive(bytes, usage) : [],
        usage,
      );
      if (format === "zip" && !read?.objects.length) skipped++;
      return read;
    });
    if (!file) continue;
    for (const { length } of file.objects) checkLimit("triangles", (triangles += length / 9));
    if (file.objects.length > 0) files.push({ ...file, path: entry.path });
    else sliced.push(file);
  }
  if (files.length === 0) return sliced.length === 1 ? toModel(sliced) : null;
  // A CAD file that is named and placed as one of the meshes is that part's source, and not another part.
  const parts = new Set(files.map(({ path }) => partNameOf(path)));
  skipped += sources.filter((path) => !parts.has(partNameOf(path))).length;
  const distinct = withoutRepeats(files);
  const model = toModel(distinct.length > 1 ? layOut(distinct) : distinct, skipped);
  return sliced.length === 1 ? { ...model, slicedAs: sliced[0]!.slicedAs } : model;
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
    return {
      ...file,
      objects: file.objects.map((object) => transformed(object, move)),
      cutters: file.cutters && transformed(file.cutters, move),
    };
  });
}
