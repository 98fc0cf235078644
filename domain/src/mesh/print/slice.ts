import type { Bounds } from "../shape/bounds.ts";
import { nextCorner, type Topology } from "../shape/topology.ts";

export interface Solid {
  triangles: Float32Array;
  topology: Topology;
  bounds: Bounds;
  /** Millimetres for each unit of the triangles. */
  factor: number;
  /** The triangles of shapes to cut out of it. */
  cutters?: Float32Array | undefined;
}

/** Joining loose ends takes time in the square of their number. Past this they stay loose. */
const MAX_LOOSE_ENDS = 200;

export function layerCount({ bounds, factor }: Solid, height: number): number {
  return Math.max(1, Math.round(((bounds.max[2] - bounds.min[2]) * factor) / height));
}

/** The outlines of each layer from the bed up: x and y of each point in turn, in millimetres. */
export function* sliceLayers(solid: Solid, height: number): Generator<number[][]> {
  const { triangles, topology, bounds, factor } = solid;
  const layers = layerCount(solid, height);
  const step = Math.min(height / factor, bounds.max[2] - bounds.min[2]) || 1;

  // Each triangle waits in a linked list for the first layer that could cut it.
  const heads = new Int32Array(layers).fill(-1);
  const waiting = new Int32Array(triangles.length / 9);
  for (let triangle = 0; triangle < waiting.length; triangle++) {
    const at = triangle * 9;
    const lowest = Math.min(triangles[at + 2]!, triangles[at + 5]!, triangles[at + 8]!);
    const layer = Math.max(0, Math.ceil((lowest - bounds.min[2]) / step - 0.501));
    if (layer >= layers || topology.shellOf[triangle]! < 0) continue;
    waiting[triangle] = heads[layer]!;
    heads[layer] = triangle;
  }

  const tracedIn = new Int32Array(waiting.length).fill(-1);
  let active: number[] = [];
  for (let layer = 0; layer < layers; layer++) {
    const z = bounds.min[2] + (layer + 0.5) * step;
    for (let next = heads[layer]!; next >= 0; next = waiting[next]!) active.push(next);
    active = active.filter(
      (t) => triangles[t * 9 + 2]! > z || triangles[t * 9 + 5]! > z || triangles[t * 9 + 8]! > z,
    );
    yield closeOutlines(trace(solid, active, z, tracedIn, layer));
  }
}

/** Walks from triangle to neighbour along the plane at `z`. */
function trace(
  solid: Solid,
  active: number[],
  z: number,
  tracedIn: Int32Array,
  layer: number,
): number[][] {
  const { triangles, bounds, factor } = solid;
  const { twins, flipped } = solid.topology;
  const edgeCut = (triangle: number, leaving: boolean): number => {
    const rises = leaving !== (flipped[triangle] === 1);
    for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) {
      const startsAbove = triangles[edge * 3 + 2]! > z;
      const endsAbove = triangles[nextCorner(edge) * 3 + 2]! > z;
      if (endsAbove === rises && startsAbove !== rises) return edge;
    }
    return -1;
  };
  const addPoint = (points: number[], edge: number): void => {
    const a = edge * 3;
    const b = nextCorner(edge) * 3;
    const along = (z - triangles[a + 2]!) / (triangles[b + 2]! - triangles[a + 2]!);
    for (let axis = 0; axis < 2; axis++) {
      const from = triangles[a + axis]!;
      points.push((from + (triangles[b + axis]! - from) * along - bounds.min[axis]!) * factor);
    }
  };

  const chains: number[][] = [];
  // Chains that begin at the rim of a hole go first, so that none is entered halfway.
  for (const fromRim of [true, false]) {
    for (const first of active) {
      if (tracedIn[first] === layer) continue;
      const entry = edgeCut(first, false);
      if (entry < 0 || (fromRim && twins[entry]! >= 0)) continue;
      const points: number[] = [];
      addPoint(points, entry);
      for (let triangle = first; triangle >= 0 && tracedIn[triangle] !== layer;) {
        tracedIn[triangle] = layer;
        const exit = edgeCut(triangle, true);
        addPoint(points, exit);
        triangle = Math.floor(twins[exit]! / 3);
      }
      chains.push(points);
    }
  }
  return chains;
}

function gapBetween(from: number[], to: number[]): number {
  return (from[from.length - 2]! - to[0]!) ** 2 + (from[from.length - 1]! - to[1]!) ** 2;
}

export function isClosed(outline: number[]): boolean {
  return gapBetween(outline, outline) < 1e-8;
}

/** Bridges holes in the mesh by running each loose end to the nearest loose start. */
function closeOutlines(chains: number[][]): number[][] {
  const loose = new Set(chains.filter((chain) => !isClosed(chain)));
  if (loose.size > MAX_LOOSE_ENDS) return chains;
  const outlines = chains.filter(isClosed);
  for (const outline of loose) {
    for (;;) {
      let nearest = outline;
      for (const other of loose) {
        if (gapBetween(outline, other) < gapBetween(outline, nearest)) nearest = other;
      }
      loose.delete(nearest);
      if (nearest === outline) break;
      for (const coordinate of nearest) outline.push(coordinate);
    }
    outline.push(outline[0]!, outline[1]!);
    outlines.push(outline);
  }
  return outlines;
}
