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
}

/** One `.model` file of a 3MF package. */
export interface ModelPart {
  millimetresPerUnit: number;
  objects: Map<number, ModelObject>;
  build: PlacedObject[];
}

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
  const part: ModelPart = { millimetresPerUnit: 1, objects: new Map(), build: [] };
  let object: ModelObject = { triangles: new Float32Array(), components: [] };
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
    } else if (tag.is("vertex")) {
      mesh.addPoint(tag.number("x"), tag.number("y"), tag.number("z"));
    } else if (tag.is("object")) {
      checkLimit("objects", ++objects);
      object = { triangles: new Float32Array(), components: [] };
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
    }
  }
  throw cutShort("3MF");
}
