/** Small generated meshes for tests and benchmarks. */
export type Point = [number, number, number];

export interface Shape {
  points: Point[];
  /** Anticlockwise from outside. */
  faces: number[][];
}

export function box(size: Point, at: Point = [0, 0, 0]): Shape {
  return {
    points: [0, 1, 2, 3, 4, 5, 6, 7].map(
      (corner) => size.map((side, axis) => at[axis] + side * ((corner >> axis) & 1)) as Point,
    ),
    faces: [
      [0, 2, 3, 1],
      [4, 5, 7, 6],
      [0, 1, 5, 4],
      [2, 6, 7, 3],
      [0, 4, 6, 2],
      [1, 3, 7, 5],
    ],
  };
}

export const cube = (side: number, at?: Point) => box([side, side, side], at);

/** Spins an outline of radius and height, which runs from the axis and back to it. */
export function turned(outline: [number, number][], sides: number): Shape {
  const points = outline.flatMap(([radius, z]) =>
    Array.from({ length: sides }, (_, side): Point => {
      const angle = (2 * Math.PI * side) / sides;
      return [radius * Math.cos(angle), radius * Math.sin(angle), z];
    }),
  );
  const faces = points.slice(sides).map((_, at) => {
    const next = at - (at % sides) + ((at + 1) % sides);
    return [at, next, next + sides, at + sides];
  });
  return { points, faces };
}

export function sphere(radius: number, triangles: number): Shape {
  const rings = Math.round(Math.sqrt(triangles / 4));
  const outline = Array.from({ length: rings + 1 }, (_, ring): [number, number] => {
    const angle = (Math.PI * ring) / rings;
    return [ring % rings === 0 ? 0 : radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return turned(outline, rings * 2);
}

export function together(...shapes: Shape[]): Shape {
  const all: Shape = { points: [], faces: [] };
  for (const { points, faces } of shapes) {
    all.faces.push(...faces.map((face) => face.map((point) => point + all.points.length)));
    all.points.push(...points);
  }
  return all;
}

export function flipped(shape: Shape, which = (_face: number) => true): Shape {
  return { ...shape, faces: shape.faces.map((face, at) => (which(at) ? face.toReversed() : face)) };
}

export function trianglesOf({ faces }: Shape): number[][] {
  return faces.flatMap((face) => face.slice(2).map((last, at) => [face[0], face[at + 1], last]));
}

/** By a matrix of rows. */
export function rotatedShape({ points, faces }: Shape, rows: number[][]): Shape {
  const turn = ([x, y, z]: Point) => rows.map(([a, b, c]) => a * x + b * y + c * z) as Point;
  return { points: points.map(turn), faces };
}

/** A 40 mm plate on one thin post: it needs supports as it is, and none upside down. */
export const TABLE = together(box([6, 6, 21], [17, 17, 0]), box([40, 40, 3], [0, 0, 20]));
