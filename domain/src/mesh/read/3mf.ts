import { damaged } from "../../values/damage.ts";
import type { ZipEntry } from "../../values/zip.ts";
import { checkLimit } from "../limits.ts";
import { boundsOf } from "../shape/bounds.ts";
import { applySlicerSettings } from "./3mf-modifiers.ts";
import { type ModelObject, type ModelPart, type PlacedObject, readModelPart } from "./3mf-part.ts";
import { changesFilament, holdsGcode, type Package, readSlicedAs, tagsOf } from "./3mf-project.ts";
import { aboveBed } from "./above-bed.ts";
import type { Usage } from "./archive.ts";
import { checked, type ModelFile, plainFile } from "./model-file.ts";
import { joinTriangles } from "./number-list.ts";
import { compose, scaling, type Transform, transformed } from "./transform.ts";

const SLICER_SETTINGS = ["metadata/model_settings.config", "metadata/slic3r_pe_model.config"];

/** A model that is less than this many millimetres into the bed is there by rounding. */
const SUNK = 0.1;

const packageOf = (entries: ZipEntry[]): Package =>
  new Map(entries.map((entry) => [partName(entry.path), entry]));

export function is3mf(entries: ZipEntry[]): boolean {
  return (
    entries.some(({ path }) => /^\/?(3d\/.*|[^/]*)\.model$/i.test(path)) ||
    rootPath(packageOf(entries)) !== undefined
  );
}

/**
 * An object for each build item, in millimetres. A sliced file may have none, and one whose whole
 * shape is in G-code or in an extension that is not read gives null.
 */
export function read3mf(entries: ZipEntry[], usage: Usage): ModelFile | null {
  const files = packageOf(entries);
  const parts = new Map<string, ModelPart>();
  const partAt = (path: string): ModelPart => {
    const name = partName(path);
    const file = files.get(name);
    if (!file) throw damaged("The 3MF refers to a model part that it does not hold.");
    const part = parts.get(name) ?? readModelPart(file.read());
    parts.set(name, part);
    return part;
  };

  const root = partAt(rootPath(files) ?? "3D/3dmodel.model");
  const settings = SLICER_SETTINGS.flatMap((name) => files.get(name) ?? []);
  for (const entry of settings) applySlicerSettings(root, entry.read());

  // Everything is counted before anything is copied: a few components can stand for billions.
  let triangles = 0;
  const used = new Set<ModelObject>();
  const cutters: [Float32Array, Transform][] = [];
  const expand = (
    { id, path, transform }: PlacedObject,
    from: ModelPart,
    outer: Transform,
    depth: number,
  ): [Float32Array, Transform][] => {
    checkLimit("nesting", depth);
    checkLimit("objects", ++usage.objects);
    const part = path ? partAt(path) : from;
    const object = part.objects.get(id);
    if (!object) throw damaged("The 3MF refers to an object that it does not hold.");
    if (object.isHelper) return [];
    used.add(object);
    checkLimit(
      "triangles",
      (triangles += (object.triangles.length + object.cutters.triangles.length) / 9),
    );
    const placed = compose(transform, outer);
    const meshesOf = (shapes: ModelObject["cutters"]): [Float32Array, Transform][] => [
      [shapes.triangles, placed],
      ...shapes.components.flatMap((each) => expand(each, part, placed, depth + 1)),
    ];
    for (const mesh of meshesOf(object.cutters)) if (mesh[0].length > 0) cutters.push(mesh);
    return meshesOf(object);
  };
  const objects = root.build
    .map((item) => expand(item, root, scaling(root.millimetresPerUnit), 0))
    .map((meshes) => meshes.filter(([mesh]) => mesh.length > 0))
    .map((meshes) => joinTriangles(meshes.map((mesh) => transformed(...mesh))));

  const file: ModelFile = { ...plainFile(objects, true), slicedAs: readSlicedAs(files) };
  const unread = [...parts.values()].some((part) => part.unread);
  if (triangles === 0 && file.slicedAs) return { ...file, objects: [] };
  if (triangles === 0 && (unread || holdsGcode(files))) return null;
  if (unread) file.doubts.push("unread_extension");
  if (cutters.length > 0) {
    file.cutters = joinTriangles(cutters.map((mesh) => transformed(...mesh)));
    file.doubts.push("negative_shapes");
  }
  file.filaments = Math.max(filamentsOf([...used]), changesFilament(files) ? 2 : 1);
  return root.fromSlicer || settings.length > 0 ? cutAtBed(checked(file)) : checked(file);
}

function filamentsOf(objects: ModelObject[]): number {
  const extruders = new Set(objects.flatMap((object) => [...object.extruders]));
  const colors = new Set(objects.flatMap((object) => [...object.colors]));
  return Math.max(extruders.size, colors.size, objects.some(({ painted }) => painted) ? 2 : 1);
}

/** A slicer prints only what is above its bed. A CAD program's origin means nothing. */
function cutAtBed(file: ModelFile): ModelFile {
  const isSunk = (object: Float32Array): boolean => boundsOf(object).min[2] < -SUNK;
  if (!file.objects.some(isSunk)) return file;
  const cut = file.objects
    .map((object) => (isSunk(object) ? aboveBed(object) : object))
    .filter(({ length }) => length > 0);
  return {
    ...file,
    objects: cut.length > 0 ? cut : file.objects,
    doubts: [...file.doubts, "below_bed"],
  };
}

/** Part names ignore case, and may be percent-encoded on one side only. */
function partName(path: string): string {
  const name = path.replace(/^\//, "");
  try {
    return decodeURIComponent(name).toLowerCase();
  } catch {
    return name.toLowerCase();
  }
}

/** The package's relationships name its root part, which may be called anything. */
function rootPath(files: Package): string | undefined {
  const tag = tagsOf(files, "_rels/.rels");
  while (tag.next()) {
    if (tag.string("Type")?.endsWith("/3dmodel")) return tag.string("Target") ?? "";
  }
  return undefined;
}
