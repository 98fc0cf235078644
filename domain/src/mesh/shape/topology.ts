/** Edge `3t + i` of triangle `t` runs from its corner `i` to the next one. */
export interface Topology {
  /** For each edge, the same edge of the triangle on its other side; negative if not exactly one. */
  twins: Int32Array;
  /** For each triangle, the connected surface it belongs to; -1 for one with no area to speak of. */
  shellOf: Int32Array;
  shells: number;
  /** 1 for a triangle that is wound against most of its shell. */
  flipped: Uint8Array;
  /** Edges with nothing on the other side. */
  openEdges: number;
}

const OPEN = -1;
const SHARED_BY_MANY = -2;
const COLLAPSED = -3;

export function isOpen({ twins }: Topology, edge: number): boolean {
  return twins[edge] === OPEN;
}

export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** Joins triangles within each object, in time linear in their number. */
export function topologyOf(triangles: Float32Array, objects: number[]): Topology {
  const points = new Int32Array(triangles.length / 3);
  const twins = new Int32Array(points.length).fill(OPEN);
  let from = 0;
  for (const count of objects) {
    const to = from + count * 3;
    const table = new Int32Array(2 ** Math.ceil(Math.log2(count * 4)));
    weld(triangles, from, to, table.fill(-1), points);
    pairEdges(points, from, to, table.fill(-1), twins);
    from = to;
  }
  let openEdges = 0;
  for (let edge = 0; edge < twins.length; edge++) if (twins[edge] === OPEN) openEdges++;
  return { twins, openEdges, ...orientShells(points, twins) };
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value ^ (value >>> 15), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Names each corner after the first corner at the same place. */
function weld(
  triangles: Float32Array,
  from: number,
  to: number,
  table: Int32Array,
  points: Int32Array,
): void {
  const bits = new Int32Array(triangles.buffer, triangles.byteOffset, triangles.length);
  const mask = table.length - 1;
  for (let corner = from; corner < to; corner++) {
    const at = corner * 3;
    // 0 and -0 differ in the top bit alone, and must hash alike.
    let hash = 0;
    for (let axis = at; axis < at + 3; axis++) hash = mix(hash, bits[axis]! << 1 ? bits[axis]! : 1);
    let slot = hash & mask;
    for (; table[slot]! >= 0; slot = (slot + 1) & mask) {
      const other = table[slot]! * 3;
      const same =
        triangles[other] === triangles[at] &&
        triangles[other + 1] === triangles[at + 1] &&
        triangles[other + 2] === triangles[at + 2];
      if (same) break;
    }
    if (table[slot]! < 0) table[slot] = corner;
    points[corner] = table[slot]!;
  }
}

function pairEdges(
  points: Int32Array,
  from: number,
  to: number,
  table: Int32Array,
  twins: Int32Array,
): void {
  const mask = table.length - 1;
  for (let edge = from; edge < to; edge++) {
    const a = points[edge]!;
    const b = points[nextCorner(edge)]!;
    const c = points[nextCorner(nextCorner(edge))]!;
    if (a === b || b === c || c === a) {
      twins[edge] = COLLAPSED;
      continue;
    }
    let slot = mix(mix(0, Math.min(a, b)), Math.max(a, b)) & mask;
    for (; table[slot]! >= 0; slot = (slot + 1) & mask) {
      const p = points[table[slot]!];
      const q = points[nextCorner(table[slot]!)];
      if ((p === b && q === a) || (p === a && q === b)) break;
    }
    const first = table[slot]!;
    if (first < 0) table[slot] = edge;
    else if (twins[first] === OPEN) {
      twins[first] = edge;
      twins[edge] = first;
    } else {
      if (twins[first]! >= 0) twins[twins[first]!] = SHARED_BY_MANY;
      twins[first] = twins[edge] = SHARED_BY_MANY;
    }
  }
}

function orientShells(points: Int32Array, twins: Int32Array) {
  const count = points.length / 3;
  const shellOf = new Int32Array(count).fill(-1);
  const flipped = new Uint8Array(count);
  const queue = new Int32Array(count);
  let shells = 0;
  for (let seed = 0; seed < count; seed++) {
    if (shellOf[seed]! >= 0 || twins[seed * 3] === COLLAPSED) continue;
    let [size, flips] = [1, 0];
    queue[0] = seed;
    shellOf[seed] = shells;
    for (let head = 0; head < size; head++) {
      const triangle = queue[head]!;
      for (let edge = triangle * 3; edge < triangle * 3 + 3; edge++) {
        const twin = twins[edge]!;
        const neighbour = Math.floor(twin / 3);
        if (twin < 0 || shellOf[neighbour]! >= 0) continue;
        // Neighbours that agree run along their shared edge in opposite directions.
        flipped[neighbour] = flipped[triangle]! ^ (points[edge] === points[twin] ? 1 : 0);
        flips += flipped[neighbour];
        shellOf[neighbour] = shells;
        queue[size++] = neighbour;
      }
    }
    if (flips > size / 2) for (const triangle of queue.subarray(0, size)) flipped[triangle]! ^= 1;
    shells++;
  }
  return { shellOf, shells, flipped };
}
