import { AXES, type Bounds, emptyBounds, include } from "./bounds.ts";
import type { Topology } from "./topology.ts";

export interface Part extends Bounds {
  shells: number[];
  /** Which of the file's objects it belongs to. */
  object: number;
}

/** Finding what touches takes time in the square of the number of pieces. */
export const MAX_PIECES = 2000;

/**
 * The pieces that could be printed apart. Shells of one object whose bounds touch count as one
 * piece: they may be a cavity, an overlap or a chain printed in place. A mesh of very many shells is
 * taken to be in fragments, and each object is one part.
 */
export function partsOf(triangles: Float32Array, objects: number[], topology: Topology): Part[] {
  let end = 0;
  return objects.flatMap((count, object) => {
    const start = end;
    end += count;
    const shells = new Map<number, Part>();
    const fragments: Part = { ...emptyBounds(), shells: [], object };
    for (let triangle = start; triangle < end; triangle++) {
      const shell = topology.shellOf[triangle]!;
      if (shell < 0) continue;
      if (!shells.has(shell)) {
        const part =
          topology.shells > MAX_PIECES ? fragments : { ...emptyBounds(), shells: [], object };
        shells.set(shell, part).get(shell)!.shells.push(shell);
      }
      include(shells.get(shell)!, triangles, triangle * 9, triangle * 9 + 9);
    }
    return touching([...new Set(shells.values())], 0).map(joined);
  });
}

export function joined(parts: Part[]): Part {
  const whole = emptyBounds();
  for (const { min, max } of parts) include(whole, [...min, ...max]);
  return { ...whole, shells: parts.flatMap(({ shells }) => shells), object: parts[0]?.object ?? 0 };
}

/** Groups the parts whose bounds come within `gap` of each other. */
export function touching(parts: Part[], gap: number): Part[][] {
  const left = new Set(parts);
  return parts.flatMap((first) => {
    if (!left.delete(first)) return [];
    const group = [first];
    for (const { min, max } of group) {
      for (const other of left) {
        const touches = AXES.every(
          (axis) => min[axis] <= other.max[axis] + gap && other.min[axis] <= max[axis] + gap,
        );
        if (touches && left.delete(other)) group.push(other);
      }
    }
    return [group];
  });
}
