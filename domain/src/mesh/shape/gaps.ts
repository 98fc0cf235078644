import { type Triple, triple } from "./bounds.ts";
import { cross } from "./rotation.ts";
import { isOpen, nextCorner, type Topology } from "./topology.ts";

/** Corners that round to the same multiple of this many millimetres are on one rim. */
const WELD = 0.02;
/** Past this many open edges the mesh is in fragments, and each edge counts as a gap of 1 mm². */
const MAX_EDGES = 200_000;

interface Rim {
  /** Twice the area that its edges run around, as a vector. */
  area: Triple;
  joined?: Rim;
}

/**
 * The area of the holes in a surface, in mm². CAD programs leave hairline cracks between faces,
 * which are open edges too, but run there and back and so enclose nothing.
 */
export function gapArea(triangles: Float32Array, topology: Topology, factor: number): number {
  if (topology.openEdges > MAX_EDGES) return topology.openEdges;
  const rims = new Map<string, Rim>();
  const pointAt = (corner: number): Triple =>
    triple((axis) => (triangles[corner * 3 + axis]! - triangles[axis]!) * factor);
  const rimAt = (point: Triple): Rim => {
    const key = point.map((value) => Math.round(value / WELD)).join();
    let rim = rims.get(key) ?? { area: [0, 0, 0] };
    if (!rims.has(key)) rims.set(key, rim);
    while (rim.joined) {
      // Each step also halves the way for the next search.
      rim.joined = rim.joined.joined ?? rim.joined;
      rim = rim.joined;
    }
    return rim;
  };
  for (let edge = 0; edge < topology.twins.length; edge++) {
    if (!isOpen(topology, edge)) continue;
    const [from, to] = [pointAt(edge), pointAt(nextCorner(edge))];
    const [rim, other] = [rimAt(from), rimAt(to)];
    const swept = topology.flipped[Math.floor(edge / 3)] ? cross(to, from) : cross(from, to);
    rim.area = triple(
      (axis) => rim.area[axis] + swept[axis] + (other === rim ? 0 : other.area[axis]),
    );
    if (other !== rim) other.joined = rim;
  }
  return [...rims.values()].reduce(
    (sum, { area, joined }) => sum + (joined ? 0 : Math.hypot(...area) / 2),
    0,
  );
}
