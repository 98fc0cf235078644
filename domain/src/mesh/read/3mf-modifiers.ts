/**
 * Slicers save modifiers, support blockers and negative shapes as ordinary geometry, and say what
 * they are only in a settings file of their own.
 */
import { checkLimit } from "../limits.ts";
import type { ModelPart } from "./3mf-part.ts";
import { XmlTags } from "./xml-tags.ts";

/** Bambu Studio and OrcaSlicer make each one a component. */
export function dropBambuModifiers(root: ModelPart, settings: Uint8Array): void {
  const tag = new XmlTags(settings);
  const modifiers = new Set<string>();
  let object = NaN;
  while (tag.next()) {
    if (tag.is("object")) object = tag.number("id");
    else if (tag.is("part") && (tag.string("subtype") ?? "normal_part") !== "normal_part") {
      checkLimit("objects", modifiers.add(`${object} ${tag.number("id")}`).size);
    }
  }
  for (const [id, entry] of root.objects) {
    entry.components = entry.components.filter((part) => !modifiers.has(`${id} ${part.id}`));
  }
}

/** PrusaSlicer makes each one a run of the object's triangles, and lists the runs in order. */
export function dropPrusaModifiers(root: ModelPart, settings: Uint8Array): void {
  const tag = new XmlTags(settings);
  const runs = new Map<number, [first: number, last: number][]>();
  let [id, first, last, count] = [NaN, NaN, NaN, 0];
  while (tag.next()) {
    if (tag.is("object")) id = tag.number("id");
    else if (tag.is("volume")) [first, last] = [tag.number("firstid"), tag.number("lastid")];
    else if (tag.string("key") === "volume_type" && tag.string("value") !== "ModelPart") {
      checkLimit("objects", ++count);
      if (!runs.has(id)) runs.set(id, []);
      runs.get(id)?.push([first, last]);
    }
  }
  for (const [objectId, unwanted] of runs) {
    const object = root.objects.get(objectId);
    if (!object) continue;
    let run = 0;
    object.triangles = object.triangles.filter((_, index) => {
      const triangle = Math.floor(index / 9);
      while (run < unwanted.length && triangle > unwanted[run]![1]) run++;
      return !(run < unwanted.length && triangle >= unwanted[run]![0]);
    });
  }
}
