import { damaged } from "../../values/damage.ts";
import type { ZipEntry } from "../../values/zip.ts";
import { checkLimit } from "../limits.ts";
import { dropBambuModifiers, dropPrusaModifiers } from "./3mf-modifiers.ts";
import { type ModelPart, type PlacedObject, readModelPart } from "./3mf-part.ts";
import type { Usage } from "./archive.ts";
import { joinTriangles } from "./number-list.ts";
import { compose, scaling, type Transform, transformed } from "./transform.ts";
import { XmlTags } from "./xml-tags.ts";

export function is3mf(entries: ZipEntry[]): boolean {
  return entries.some(({ path }) => /^\/?(3d\/.*|[^/]*)\.model$/i.test(path));
}

/** The triangles of each build item, in millimetres. */
export function read3mf(entries: ZipEntry[], usage: Usage): Float32Array[] {
  const files = new Map(entries.map((entry) => [partName(entry.path), entry]));
  const parts = new Map<string, ModelPart>();
  const partAt = (path: string): ModelPart => {
    const name = partName(path);
    const file = files.get(name);
    if (!file) throw damaged("The 3MF refers to a model part that it does not hold.");
    const part = parts.get(name) ?? readModelPart(file.read());
    parts.set(name, part);
    return part;
  };

  const root = partAt(rootPath(files));
  const bambu = files.get("metadata/model_settings.config");
  if (bambu) dropBambuModifiers(root, bambu.read());
  const prusa = files.get("metadata/slic3r_pe_model.config");
  if (prusa) dropPrusaModifiers(root, prusa.read());

  // Everything is counted before anything is copied: a few components can stand for billions.
  let triangles = 0;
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
    checkLimit("triangles", (triangles += object.triangles.length / 9));
    const placed = compose(transform, outer);
    const inner = object.components.flatMap((each) => expand(each, part, placed, depth + 1));
    return [[object.triangles, placed], ...inner];
  };
  return root.build
    .map((item) => expand(item, root, scaling(root.millimetresPerUnit), 0))
    .map((meshes) => meshes.filter(([mesh]) => mesh.length > 0))
    .map((meshes) => joinTriangles(meshes.map((mesh) => transformed(...mesh))));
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

function rootPath(files: Map<string, ZipEntry>): string {
  const tag = new XmlTags(files.get("_rels/.rels")?.read() ?? new Uint8Array());
  while (tag.next()) {
    if (tag.string("Type")?.endsWith("/3dmodel")) return tag.string("Target") ?? "";
  }
  return "3D/3dmodel.model";
}
