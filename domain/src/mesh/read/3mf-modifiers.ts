/**
 * Slicers save modifiers, support blockers and negative shapes as ordinary geometry, and say what
 * they are only in a settings file of their own. That file also gives each shape its filament.
 */
import { checkLimit } from "../limits.ts";
import type { ModelObject, ModelPart } from "./3mf-part.ts";
import { XmlTags } from "./xml-tags.ts";

interface Shape {
  /** Bambu Studio and OrcaSlicer make each one a component. */
  component: number;
  /** PrusaSlicer makes each one a run of the object's triangles, and lists the runs in order. */
  run: [first: number, last: number];
  type: string;
  /** 0 for that of its object. */
  extruder: number;
}

const isPrinted = ({ type }: Shape): boolean => type === "ModelPart" || type === "normal_part";

/** Takes out of each object what is not printed, and notes its filaments and negative shapes. */
export function applySlicerSettings(root: ModelPart, settings: Uint8Array): void {
  for (const [id, { extruder, shapes }] of readSettings(settings)) {
    const object = root.objects.get(id);
    if (!object) continue;
    const helpers = shapes.filter((shape) => !isPrinted(shape));
    object.cutters = sifted(
      object,
      helpers.filter(({ type }) => /^negative/i.test(type)),
      true,
    );
    Object.assign(object, sifted(object, helpers, false));
    // A modifier with a filament of its own colours the plastic inside it.
    const coloring = shapes.filter(
      (shape) => isPrinted(shape) || (shape.extruder && /modifier/i.test(shape.type)),
    );
    for (const shape of coloring.length > 0 ? coloring : [{ extruder }]) {
      object.extruders.add(shape.extruder || extruder || 1);
    }
  }
}

function readSettings(settings: Uint8Array): Map<number, { extruder: number; shapes: Shape[] }> {
  const tag = new XmlTags(settings);
  const objects = new Map<number, { extruder: number; shapes: Shape[] }>();
  let object: { extruder: number; shapes: Shape[] } | undefined;
  let shape: Shape | undefined;
  let count = 0;
  while (tag.next()) {
    const isShape = tag.is("part") || tag.is("volume");
    if (tag.closing) {
      if (isShape || tag.is("object")) shape = undefined;
      if (tag.is("object")) object = undefined;
    } else if (tag.is("object")) {
      checkLimit("objects", ++count);
      [object, shape] = [{ extruder: 0, shapes: [] }, undefined];
      objects.set(tag.number("id"), object);
    } else if (isShape) {
      checkLimit("objects", ++count);
      shape = {
        component: tag.number("id"),
        run: [tag.number("firstid"), tag.number("lastid")],
        type: tag.string("subtype") ?? "ModelPart",
        extruder: 0,
      };
      object?.shapes.push(shape);
    } else {
      const [key, value = ""] = [tag.string("key"), tag.string("value")];
      const owner = shape ?? object;
      if (owner && key === "extruder") owner.extruder = Number(value) || 0;
      if (shape && key === "volume_type") shape.type = value;
      // Slic3r, and PrusaSlicer before it had types of volume.
      if (shape && key === "modifier" && value === "1" && isPrinted(shape))
        shape.type = "ParameterModifier";
    }
  }
  return objects;
}

/** What of an object is among some shapes, or else what is not. */
function sifted(object: ModelObject, shapes: Shape[], among: boolean): ModelObject["cutters"] {
  const ids = new Set(shapes.map(({ component }) => component));
  const components = object.components.filter(({ id }) => ids.has(id) === among);
  const runs = shapes.map(({ run }) => run).filter(([first]) => first >= 0);
  if (runs.length === 0)
    return { components, triangles: among ? new Float32Array() : object.triangles };
  let run = 0;
  const triangles = object.triangles.filter((_, index) => {
    const triangle = Math.floor(index / 9);
    while (run < runs.length && triangle > runs[run]![1]) run++;
    return (run < runs.length && triangle >= runs[run]![0]) === among;
  });
  return { components, triangles };
}
