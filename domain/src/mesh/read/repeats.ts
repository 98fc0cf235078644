/** A download from a model site often has each part in several formats. */
import { dot, normalAt } from "../shape/rotation.ts";
import { joinTriangles } from "./number-list.ts";
import type { ModelFile } from "./model-file.ts";

export interface NamedFile extends ModelFile {
  path: string;
}

/** Two exports of one shape differ in their curves by less than this share. */
const ALIKE = 0.01;
/** Comparing takes time in the square of the number of objects, so a file offers only so many. */
const OBJECTS_COMPARED = 50;

/** Without its folder, its extensions, its case and its punctuation. */
function stemOf(path: string): string {
  const name = path.replace(/^.*\//, "").replace(/(\.gcode)?\.\w+$/i, "");
  return name.toLowerCase().replace(/[\s_-]+/g, " ");
}

/** A folder that only says what kind of file is in it. */
const BY_FORMAT =
  /(?:^|[\W_])(?:stl|obj|3mf|ste?p|cad|source|mesh(?:e)?|file|model|print|export)s?(?:[\W_]|$)/i;

/** Its stem, with the folders that tell one part from another. */
export function partNameOf(path: string): string {
  const folders = path.toLowerCase().split("/").slice(0, -1);
  return [...folders.filter((folder) => !BY_FORMAT.test(folder)), stemOf(path)].join("/");
}

const extensionOf = (path: string): string => /\.\w+$/.exec(path)?.[0].toLowerCase() ?? "";

/** Area and volume, which stay the same however a shape is turned or moved. */
function signatureOf(triangles: Float32Array): number[] {
  let [area, volume] = [0, 0];
  for (let at = 0; at < triangles.length; at += 9) {
    const normal = normalAt(triangles, at);
    area += Math.sqrt(dot(normal, normal));
    for (let axis = 0; axis < 3; axis++)
      volume += normal[axis]! * (triangles[at + axis]! - triangles[axis]!);
  }
  return [area, Math.abs(volume)];
}

const isAlike = (a: number[], b: number[]): boolean =>
  a.every((value, index) => Math.abs(value - b[index]!) <= value * ALIKE);

/**
 * Keeps one of the files that have the same name and shape in different formats. Where only the name
 * or only a shape is the same, they may be two parts or one, so both stay, with a doubt. So do files of one
 * format and name and shape, and a file that looks like a plate of all the others.
 */
export function withoutRepeats(files: NamedFile[]): ModelFile[] {
  if (files.length === 1) return files;
  const described = files.map((file) => ({
    file,
    stem: stemOf(file.path),
    format: extensionOf(file.path),
    whole: signatureOf(joinTriangles(file.objects)),
    pieces: file.objects.slice(0, OBJECTS_COMPARED).map(signatureOf),
  }));
  const kept: typeof described = [];
  for (const next of described) {
    const others = kept.filter(({ format }) => format !== next.format);
    const twin = others.find(({ stem, whole }) => stem === next.stem && isAlike(whole, next.whole));
    if (twin) {
      twin.file.doubts.push(...next.file.doubts);
      twin.file.filaments = Math.max(twin.file.filaments, next.file.filaments);
      continue;
    }
    const isSuspect = others.some(
      ({ stem, whole, pieces }) =>
        stem === next.stem ||
        isAlike(whole, next.whole) ||
        pieces.some((piece) => next.pieces.some((other) => isAlike(piece, other))),
    );
    const isCopy = kept.some(({ stem, whole }) => stem === next.stem && isAlike(whole, next.whole));
    if (isSuspect || isCopy) next.file.doubts.push("repeated_parts");
    kept.push(next);
  }
  const all = [0, 1].map((at) => kept.reduce((sum, { whole }) => sum + whole[at]!, 0));
  const plate = kept.find(({ whole }) =>
    isAlike(
      all,
      whole.map((value) => 2 * value),
    ),
  );
  if (kept.length > 2) plate?.file.doubts.push("repeated_parts");
  return kept.map(({ file }) => file);
}
