import { AXES, type Bounds, boundsOf, emptyBounds, include } from "./bounds.ts";
import type { Topology } from "./topology.ts";

/** Past this many shells the mesh is taken to be in fragments, and each object is one part. */
const MAX_SHELLS = 2000;

/**
 * The bounds of the pieces that could be printed apart. Shells of one object whose bounds touch
 * count as one piece: they may be a cavity, an overlap or a chain printed in place.
 */
export function partsOf(triangles: Float32Array, objects: number[], topology: Topology): Bounds[] {
  let end = 0;
  return objects.flatMap((count) => {
    const start = end;
    end += count;
    if (topology.shells > MAX_SHELLS) return [boundsOf(triangles.subarray(start * 9, end * 9))];
    const shells = new Map<number, Bounds>();
    for (let triangle = start; triangle < end; triangle++) {
      const shell = topology.shellOf[triangle]!;
      if (shell < 0) continue;
      if (!shells.has(shell)) shells.set(shell, emptyBounds());
      include(shells.get(shell)!, triangles, triangle * 9, triangle * 9 + 9);
    }
    return mergeTouching([...shells.values()]);
  });
}

function mergeTouching(shells: Bounds[]): Bounds[] {
  const left = new Set(shells);
  return shells.flatMap((first) => {
    if (!left.delete(first)) return [];
    const [group, whole] = [[first], emptyBounds()];
    for (const member of group) {
      include(whole, [...member.min, ...member.max]);
      for (const other of left) {
        const touches = AXES.every(
          (axis) => member.min[axis] <= other.max[axis] && other.min[axis] <= member.max[axis],
        );
        if (touches && left.delete(other)) group.push(other);
      }
    }
    return [whole];
  });
}
