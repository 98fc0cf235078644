/** Building blocks of the models. Millimetres; y is up, figures face +z and vehicles +x. */
import { USUAL_TONES } from "@lbl/domain/values/palette";
import * as THREE from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { ParametricGeometry } from "three/addons/geometries/ParametricGeometry.js";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";

export type Solid = THREE.BufferGeometry;
export type Point = [x: number, y: number, z: number];
export type Outline = [x: number, y: number][];
/** A point, a ball or an ellipsoid. */
export type Blob = [...Point, rx?: number, ry?: number, rz?: number];

export interface Part {
  paint: string;
  shapes: Solid[];
}

/** Takes the colour that the shopper chooses, and which one it is of a group. */
export type Model = (paint: string, nth?: number) => Part[];

export const SILKS: string[] = [USUAL_TONES.Gold, USUAL_TONES.Silver];

export function part(paint: string, ...shapes: (Solid | Solid[])[]): Part {
  return { paint, shapes: shapes.flat() };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function box(size: Point, at: Point, rounding = 1): Solid {
  return new RoundedBoxGeometry(...size, 3, rounding).translate(...at);
}

export function ball([x, y, z, rx = 1, ry = rx, rz = rx]: Blob): Solid {
  const segments = rx > 8 ? 56 : 20;
  return new THREE.SphereGeometry(1, segments, segments / 2).scale(rx, ry, rz).translate(x, y, z);
}

export function rod(from: Point, to: Point, radius: number, endRadius = radius, sides = 32): Solid {
  const along = new THREE.Vector3(...to).sub(new THREE.Vector3(...from));
  return new THREE.CylinderGeometry(endRadius, radius, along.length(), sides)
    .translate(0, along.length() / 2, 0)
    .rotateX(Math.PI / 2)
    .lookAt(along)
    .translate(...from);
}

/** A ring that faces +z. */
export function ring(radius: number, thickness: number, radians = 2 * Math.PI): Solid {
  return new THREE.TorusGeometry(radius, thickness, 12, 64, radians);
}

export function tube(points: Point[], radius: number): Solid {
  const path = new THREE.CatmullRomCurve3(points.map((point) => new THREE.Vector3(...point)));
  return new THREE.TubeGeometry(path, 48, radius, 14);
}

/** A smooth line through the points. */
export function curve(points: Outline, steps = 32, closed = false): Outline {
  const through = points.map(([x, y]) => new THREE.Vector3(x, y, 0));
  return new THREE.CatmullRomCurve3(through, closed).getPoints(steps).map(({ x, y }) => [x, y]);
}

export function arc(x: number, y: number, radius: number, from = 0, to = 360): Outline {
  return times(41, (step) => {
    const angle = THREE.MathUtils.degToRad(from + ((to - from) * step) / 40);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The outline of a band of even thickness along a line. */
export function band(line: Outline, thickness: number): Outline {
  const edge = (side: number): Outline =>
    line.map(([x, y], index) => {
      const [ax, ay] = line[Math.max(0, index - 1)];
      const [bx, by] = line[Math.min(line.length - 1, index + 1)];
      const scale = (side * thickness) / 2 / Math.hypot(bx - ax, by - ay);
      return [x - (by - ay) * scale, y + (bx - ax) * scale];
    });
  return [...edge(1), ...edge(-1).reverse()];
}

const vectors = (outline: Outline): THREE.Vector2[] =>
  outline.map(([x, y]) => new THREE.Vector2(x, y));

/** Spins an outline of radius and height about the y axis. */
export function turned(outline: Outline, sides = 72): Solid {
  return toCreasedNormals(new THREE.LatheGeometry(vectors(outline), sides), 0.5);
}

/** An outline given depth along z, centred on z = 0. */
export function slab(outline: Outline, depth: number, bevel = 0.6, holes: Outline[] = []): Solid {
  const shape = new THREE.Shape(vectors(outline));
  shape.holes.push(...holes.map((hole) => new THREE.Path(vectors(hole))));
  const solid = new THREE.ExtrudeGeometry(shape, {
    depth: depth - 2 * bevel,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelOffset: -bevel,
    bevelSegments: 1,
  });
  return toCreasedNormals(solid.translate(0, 0, bevel - depth / 2), 0.35);
}

/** The faceted skin stretched over some blobs. */
export function facets(...blobs: Blob[]): Solid {
  const points = blobs.flatMap(([x, y, z, rx, ry = rx, rz = rx]) => {
    if (!rx || !ry || !rz) return [new THREE.Vector3(x, y, z)];
    const corners = new THREE.IcosahedronGeometry(1, rx > 14 ? 1 : 0)
      .scale(rx, ry, rz)
      .translate(x, y, z)
      .getAttribute("position");
    return times(corners.count, (index) => new THREE.Vector3().fromBufferAttribute(corners, index));
  });
  return new ConvexGeometry(points);
}

/** Facets over the points and their mirror images. */
export function symmetric(axis: "x" | "z", ...points: Point[]): Solid {
  return facets(
    ...points,
    ...points.map(([x, y, z]): Point => (axis === "x" ? [-x, y, z] : [x, y, -z])),
  );
}

export function mirrored(axis: "x" | "z", ...solids: Solid[]): Solid[] {
  const [x, z] = axis === "x" ? [-1, 1] : [1, -1];
  return solids.flatMap((solid) => [solid, solid.clone().scale(x, 1, z)]);
}

export function around(count: number, solid: Solid): Solid[] {
  return times(count, (index) => solid.clone().rotateY((index * 2 * Math.PI) / count));
}

/** A surface from an angle around the y axis and a fraction of the way up. */
export function surface(
  steps: [around: number, up: number],
  point: (angle: number, up: number) => Point,
): Solid {
  return new ParametricGeometry(
    (u, v, target) => target.set(...point(u * 2 * Math.PI, v)),
    ...steps,
  );
}

/** Where a line from the front meets the solid, for placing eyes and buttons. */
export function frontOf(solid: Solid, x: number, y: number): Point {
  const ray = new THREE.Raycaster(new THREE.Vector3(x, y, 500), new THREE.Vector3(0, 0, -1));
  return ray.intersectObject(new THREE.Mesh(solid))[0].point.toArray();
}

/** Applies one move to every shape of the parts. */
export function moved(parts: Part[], move: (solid: Solid) => Solid): Part[] {
  return parts.map(({ paint, shapes }) => part(paint, shapes.map(move)));
}
