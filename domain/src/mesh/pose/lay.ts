import type { Solid } from "../print/slice.ts";
import { boundsOf, sizeOf, type Triple, triple } from "../shape/bounds.ts";
import { joined, MAX_PIECES, type Part, partsOf, touching } from "../shape/parts.ts";
import { rotated, type Rotation } from "../shape/rotation.ts";
import type { Topology } from "../shape/topology.ts";

/** A model at one size, before it is turned. */
export interface Body {
  triangles: Float32Array;
  objects: number[];
  cutters: Float32Array | undefined;
  topology: Topology;
  /** Millimetres for each unit of the triangles. */
  factor: number;
}

/** A model as it goes on the bed. */
export interface Laid {
  solid: Solid;
  /** In millimetres, turned, but with its parts where the file has them. */
  size: Triple;
  partSizes: Triple[];
  /** For each shell, the group of touching parts that it moves with. */
  groupOf: Int32Array;
  groups: number;
  /** Separate objects rest on or in each other, so they may be meant as one piece or as several. */
  assembled: boolean;
}

/** Parts that are closer than this many millimetres fuse. */
const FUSING_GAP = 0.1;
/** The most that a designer leaves between moving parts, in millimetres. */
const CLEARANCE = 0.8;
/** For parts that have to move aside, in millimetres. */
const ROWS = { gap: 5, width: 250 };

/** Turns a model, and lowers each of its separate parts to the bed, as a slicer does. */
export function lay(body: Body, rotation: Rotation | null): Laid {
  const { objects, topology, factor } = body;
  let triangles = rotation ? rotated(body.triangles, rotation) : body.triangles;
  let cutters = body.cutters && rotation ? rotated(body.cutters, rotation) : body.cutters;
  const inMillimetres = (size: Triple): Triple => triple((axis) => size[axis] * factor);
  let bounds = boundsOf(triangles);
  const size = inMillimetres(sizeOf(bounds));
  const parts = partsOf(triangles, objects, topology);
  const gap = FUSING_GAP / factor;
  const groups = parts.length > MAX_PIECES ? [parts] : touching(parts, gap);
  const wholes = groups.map(joined);
  const groupOf = new Int32Array(topology.shells);
  wholes.forEach(({ shells }, group) => shells.forEach((shell) => (groupOf[shell] = group)));

  if (wholes.some(({ min }) => min[2] > bounds.min[2] + gap / 2)) {
    const moves = movesToBed(wholes, factor);
    if (!rotation) triangles = triangles.slice();
    // A triangle with no area belongs to no part, and must not hold the bounds open.
    const corner = triple((axis) => wholes[0]!.min[axis] + moves[0]![axis]);
    for (let at = 0; at < triangles.length; at += 9) {
      const move = moves[groupOf[topology.shellOf[at / 9]!] ?? -1];
      for (let each = 0; each < 9; each++) {
        triangles[at + each] = move ? triangles[at + each]! + move[each % 3]! : corner[each % 3]!;
      }
    }
    bounds = boundsOf(triangles);
    // They belong to no one part, so they cannot follow. The estimate errs high, and is in doubt anyway.
    cutters = undefined;
  }
  return {
    solid: { triangles, topology, bounds, factor, cutters },
    size,
    partSizes: parts.map((part) => inMillimetres(sizeOf(part))),
    groupOf,
    groups: groups.length,
    assembled:
      isPrintedInPlace(wholes, factor) ||
      groups.some(
        (group, index) =>
          group.some(({ object }) => object !== group[0]!.object) &&
          group.some(({ min }) => min[2] > wholes[index]!.min[2] + gap),
      ),
  };
}

/** Bodies of one object that are a hair apart, one above the other, are meant to stay as they are. */
function isPrintedInPlace(wholes: Part[], factor: number): boolean {
  return touching(wholes, CLEARANCE / factor).some((near) =>
    near.some(
      ({ object, min }) =>
        object === near[0]!.object && Math.abs(min[2] - near[0]!.min[2]) > CLEARANCE / factor,
    ),
  );
}

/** Straight down, or to rows behind the rest for a part that would land on another. */
function movesToBed(parts: Part[], factor: number): Triple[] {
  const all = joined(parts);
  const gap = ROWS.gap / factor;
  const landed: Part[] = [];
  let [x, y, nextRow] = [all.min[0], all.max[1] + gap, all.max[1] + gap];
  return parts.map((part) => {
    const { min, max } = part;
    const down = all.min[2] - min[2];
    const isTaken = landed.some((other) =>
      ([0, 1] as const).every(
        (axis) => min[axis] <= other.max[axis] && other.min[axis] <= max[axis],
      ),
    );
    if (!isTaken) {
      landed.push(part);
      return [0, 0, down];
    }
    if (x > all.min[0] + ROWS.width / factor) [x, y] = [all.min[0], nextRow];
    const move: Triple = [x - min[0], y - min[1], down];
    x += max[0] - min[0] + gap;
    nextRow = Math.max(nextRow, y + max[1] - min[1] + gap);
    return move;
  });
}
