import { cutShort, damaged } from "../../values/damage.ts";
import { checkLimit } from "../limits.ts";
import { IndexedMesh } from "./number-list.ts";
import { parseTransform, type Transform } from "./transform.ts";
import { XmlTags } from "./xml-tags.ts";

/** A build item or a component. */
export interface PlacedObject {
  id: number;
  /** The model part that holds the object, if it is not this one. */
  path: string | undefined;
  transform: Transform;
}

export interface ModelObject {
  triangles: Float32Array;
  components: PlacedObject[];
  /** The numbers of the filaments that a slicer has given it. */
  extruders: Set<number>;
  /** The 3MF's own colours and materials that it uses, each as `group index`. */
  colors: Set<string>;
  /** A slicer's brush has put another filament on some of it. */
  painted: boolean;
  /** Its negative shapes: triangles of its own, and components. */
  cutters: Pick<ModelObject, "triangles" | "components">;
  /** Cura's support blockers and modifiers, which are not printed. */
  isHelper: boolean;
}

/** One `.model` file of a 3MF package. */
export interface ModelPart {
  millimetresPerUnit: number;
  objects: Map<number, ModelObject>;
  build: PlacedObject[];
  /** Saved by a slicer, so z = 0 is the bed. */
  fromSlicer: boolean;
  /** Some of its shape is in an extension of the format that is not read here. */
  unread: boolean;
}

const SLICERS = /slic3r|slicer|bambu|cura|creality/i;
const CURA_HELPERS = /^(cura:)?(anti_overhang|infill|cutting|support)_mesh$/;
/** Materials add no shape, and production only says where the objects are. */
const READ_EXTENSIONS = /\/3dmanufacturing\/(core|production|material)\//;
const UNREAD_SHAPES = ["beamlattice", "booleanshape", "displacementmesh", "levelset"];
/** A picture on a model gives every corner a colour. It is enough to know that there are many. */
const MOST_COLORS = 16;

const newObject = (): ModelObject => ({
  triangles: new Float32Array(),
  components: [],
  extruders: new Set(),
  colors: new Set(),
  painted: false,
  cutters: { triangles: new Float32Array(), components: [] },
  isHelper: false,
});

const UNITS = new Map(
  Object.entries({
    micron: 0.001,
    millimeter: 1,
    centimeter: 10,
    inch: 25.4,
    foot: 304.8,
    meter: 1000,
  }),
);

export function readModelPart(bytes: Uint8Array): ModelPart {
  const tag = new XmlTags(bytes);
  const part: ModelPart = {
    millimetresPerUnit: 1,
    objects: new Map(),
    build: [],
    fromSlicer: false,
    unread: false,
  };
  let object = newObject();
  let [group, color] = [NaN, NaN];
  let mesh = new IndexedMesh();
  let objects = 0;
  const placement = (): PlacedObject => {
    checkLimit("objects", ++objects);
    const transform = parseTransform(tag.string("transform"));
    return { id: tag.number("objectid"), path: tag.string("path"), transform };
  };

  while (tag.next()) {
    if (tag.closing) {
      if (tag.is("model")) return part;
      if (tag.is("mesh") && mesh.triangleCount > 0) {
        object.triangles = mesh.toTriangles();
        mesh = new IndexedMesh();
      }
    } else if (tag.is("triangle")) {
      mesh.addTriangle(tag.number("v1"), tag.number("v2"), tag.number("v3"));
      // Most have only their corners, and so the colour of their object.
      if (tag.attributeCount === 3 && !(group >= 0 && object.colors.size < 2)) continue;
      object.painted ||= tag.has("paint_color") || tag.has("mmu_segmentation");
      const isOwn = tag.has("p1");
      if ((isOwn || group >= 0) && object.colors.size < MOST_COLORS) {
        object.colors.add(`${tag.number("pid") || group} ${isOwn ? tag.number("p1") : color || 0}`);
      }
    } else if (tag.is("vertex")) {
      mesh.addPoint(tag.number("x"), tag.number("y"), tag.number("z"));
    } else if (tag.is("object")) {
      checkLimit("objects", ++objects);
      object = newObject();
      [group, color] = [tag.number("pid"), tag.number("pindex")];
      mesh = new IndexedMesh();
      part.objects.set(tag.number("id"), object);
    } else if (tag.is("component")) {
      object.components.push(placement());
    } else if (tag.is("item") && !["0", "false"].includes(tag.string("printable") ?? "")) {
      part.build.push(placement());
    } else if (tag.is("model")) {
      const unit = UNITS.get(tag.string("unit")?.toLowerCase() ?? "millimeter");
      if (!unit) throw damaged("The 3MF is drawn in an unknown unit.");
      part.millimetresPerUnit = unit;
      part.fromSlicer = tag.has("cura");
      const required = tag.string("requiredextensions")?.match(/\S+/g) ?? [];
      part.unread = required.some((prefix) => !READ_EXTENSIONS.test(tag.string(prefix) ?? ""));
    } else if (tag.is("metadata") || tag.is("setting")) {
      const name = tag.string("name") ?? tag.string("key") ?? "";
      if (name === "Application") part.fromSlicer ||= SLICERS.test(tag.text());
      else if (CURA_HELPERS.test(name)) object.isHelper ||= /^(true|1)$/i.test(tag.text());
      else if (name === "cura:extruder_nr") object.extruders.add(Number(tag.text()) + 1 || 1);
    } else if (UNREAD_SHAPES.some((name) => tag.is(name))) {
      part.unread = true;
    }
  }
  throw cutShort("3MF");
}
