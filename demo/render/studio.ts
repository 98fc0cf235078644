import sharp, { type Sharp } from "sharp";
import { Color, Plane, Triangle, Vector3 } from "three";
import { type Camera, frame } from "./camera.ts";
import { DOME, FINE_DOME, gatherLight, KEY_DIRECTION, type Points, SOFTBOX } from "./lighting.ts";
import { emptyRaster, rasterize } from "./rasterize.ts";
import { type Part, SILKS } from "./shapes.ts";

export interface Shot {
  parts: Part[];
  backdrop: string;
  degreesDown: number;
}

interface Soup extends Points {
  /** One for each triangle. */
  finishes: Finish[];
}

interface Finish {
  albedo: number[];
  silk: boolean;
}

const OVERSAMPLING = 1.5;
const FLOOR_STEP = 6;
/** Coarser than real layers, which would vanish at this size. */
const LAYER_MM = 0.9;
const UP = new Vector3(0, 1, 0);

/** A square studio photograph of parts that stand on the plane y = 0. */
export async function photograph(shot: Shot, pixels: number): Promise<Sharp> {
  const size = pixels * OVERSAMPLING;
  const soup = toSoup(shot.parts);
  const camera = frame(soup.positions, shot.degreesDown, size);
  const backdrop = new Color(shot.backdrop);
  const image = await paintBackdrop(soup, camera, backdrop, size);
  paintSubject(image, soup, camera, backdrop.toArray(), size);
  return sharp(image, { raw: { width: size, height: size, channels: 3 } }).resize(pixels);
}

function toSoup(parts: Part[]): Soup {
  const pieces = parts.flatMap(({ paint, shapes }) => {
    const finish = { albedo: new Color(paint).toArray(), silk: SILKS.includes(paint) };
    return shapes.map((shape) => ({ finish, shape: shape.index ? shape.toNonIndexed() : shape }));
  });
  const joined = (name: string): Float32Array =>
    Float32Array.from(pieces.flatMap(({ shape }) => Array.from(shape.getAttribute(name).array)));
  return {
    positions: joined("position"),
    normals: joined("normal"),
    finishes: pieces.flatMap(({ finish, shape }) =>
      Array<Finish>(shape.getAttribute("position").count / 3).fill(finish),
    ),
  };
}

/** Lit at every few pixels, which is quicker and smooths the shadow. */
async function paintBackdrop(soup: Soup, camera: Camera, tint: Color, size: number) {
  const small = Math.round(size / FLOOR_STEP);
  const floor = new Plane(UP, 0);
  const points = emptyPoints(small * small);
  const hit = new Vector3();
  for (let point = 0; point < small * small; point++) {
    const [x, y] = [point % small, Math.floor(point / small)];
    camera.rayThrough((x + 0.5) * FLOOR_STEP, (y + 0.5) * FLOOR_STEP).intersectPlane(floor, hit);
    hit.toArray(points.positions, point * 3);
    UP.toArray(points.normals, point * 3);
  }
  const key = gatherLight(soup.positions, points, SOFTBOX, small);
  const dome = gatherLight(soup.positions, points, FINE_DOME, Math.round(small / 2));
  const [fullKey, fullDome] = [key, dome].map((light) => light.reduce((a, b) => Math.max(a, b)));
  const albedo = tint.toArray();
  const image = new Uint8ClampedArray(small * small * 3).map((_, at) => {
    const point = Math.floor(at / 3);
    const [x, y] = [(point % small) / small, point / small / small];
    const falloff = 1.04 - 0.2 * ((x - 0.42) ** 2 + (y - 0.58) ** 2);
    const lit = (0.36 * key[point]) / fullKey + (0.64 * dome[point]) / fullDome;
    return encode(albedo[at % 3] * falloff * (lit + (1 - lit) * 0.2 * albedo[at % 3] ** 3));
  });
  const { buffer, byteOffset, length } = await sharp(image, {
    raw: { width: small, height: small, channels: 3 },
  })
    .resize(size)
    .blur(Math.max(0.3, size / 450))
    .raw()
    .toBuffer();
  return new Uint8ClampedArray(buffer, byteOffset, length);
}

function paintSubject(
  image: Uint8ClampedArray,
  soup: Soup,
  camera: Camera,
  backdrop: number[],
  size: number,
): void {
  const raster = emptyRaster(size);
  rasterize(camera.corners, size, raster);
  // Pixels of a 2 x 2 block that show one triangle share one sample: only edges need more.
  const pixels: number[] = [];
  const copies: [to: number, from: number][] = [];
  raster.triangles.forEach((triangle, pixel) => {
    if (triangle < 0) return;
    const first = pixel - (pixel % 2) - (Math.floor(pixel / size) % 2) * size;
    if (first !== pixel && raster.triangles[first] === triangle) copies.push([pixel, first]);
    else pixels.push(pixel);
  });
  const points = emptyPoints(pixels.length);
  const [face, normals] = [new Triangle(), new Triangle()];
  const [plane, position, normal] = [new Plane(), new Vector3(), new Vector3()];
  pixels.forEach((pixel, point) => {
    const at = raster.triangles[pixel] * 9;
    (["a", "b", "c"] as const).forEach((corner, index) => {
      face[corner].fromArray(soup.positions, at + index * 3);
      normals[corner].fromArray(soup.normals, at + index * 3);
    });
    const ray = camera.rayThrough(pixel % size, Math.floor(pixel / size));
    ray.intersectPlane(face.getPlane(plane), position);
    face.getInterpolation(position, normals.a, normals.b, normals.c, normal);
    if (normal.dot(plane.normal) * plane.normal.dot(ray.direction) > 0) normal.negate();
    position.toArray(points.positions, point * 3);
    normal.normalize().toArray(points.normals, point * 3);
  });

  const key = gatherLight(soup.positions, points, SOFTBOX, Math.round(size / 2.5));
  const dome = gatherLight(soup.positions, points, DOME, Math.round(size / 3.5));
  const [view, halfway] = [new Vector3(), new Vector3()];
  pixels.forEach((pixel, point) => {
    const { albedo, silk } = soup.finishes[raster.triangles[pixel]];
    position.fromArray(points.positions, point * 3);
    normal.fromArray(points.normals, point * 3);
    view.subVectors(camera.eye, position).normalize();
    const glint = Math.max(0, halfway.addVectors(view, KEY_DIRECTION).normalize().dot(normal));
    const sky = dome[point] * 1.9;
    const openness = Math.min(1, (sky + 0.1) / (0.6 + normal.y / 2));
    const bounce = (0.5 - normal.y / 2) * (0.2 + 0.32 * openness);
    const layers =
      1 + 0.045 * (1 - normal.y ** 2) * Math.sin((position.y * 2 * Math.PI) / LAYER_MM);
    const rim = (1 - Math.abs(normal.dot(view))) ** 3 * 0.16 * openness;
    const sheen = key[point] * (0.012 + 0.1 * glint ** 22) + 0.012 * sky;
    for (let channel = 0; channel < 3; channel++) {
      const own = albedo[channel];
      const scattered = (1 - openness) * 0.26 * own;
      const lit = 0.7 * key[point] + 0.56 * sky + bounce * backdrop[channel] + scattered;
      const body = silk ? 0.88 * lit + key[point] * (glint ** 10 * 0.7 + glint ** 50) : lit;
      const value = (own * body + sheen) * layers + rim * backdrop[channel];
      image[pixel * 3 + channel] = encode(softenHighlight(value));
    }
  });
  for (const [to, from] of copies) image.copyWithin(to * 3, from * 3, from * 3 + 3);
}

function emptyPoints(count: number): Points {
  return { positions: new Float32Array(count * 3), normals: new Float32Array(count * 3) };
}

/** Rolls bright values off towards 1, so that white filament keeps its shape. */
function softenHighlight(value: number): number {
  return value < 0.7 ? value : 0.7 + 0.3 * Math.tanh((value - 0.7) / 0.3);
}

/** Linear light to an sRGB byte. */
function encode(value: number): number {
  return 255 * (value < 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);
}
