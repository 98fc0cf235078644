import { Box3, BufferAttribute, MathUtils, Matrix4, Ray, Vector3 } from "three";

/** How much of the picture's width or height the subject takes. */
const FILL = 0.76;

export interface Camera {
  eye: Vector3;
  /** Pixel x, pixel y and the inverse of the distance, for each corner. */
  corners: Float32Array;
  rayThrough: (x: number, y: number) => Ray;
}

/** Looks down at the triangles through a long lens, and crops so that they sit in the middle. */
export function frame(triangles: Float32Array, degreesDown: number, size: number): Camera {
  const bounds = new Box3().setFromArray(triangles);
  const target = bounds.getCenter(new Vector3());
  const distance = bounds.getSize(new Vector3()).length() * 3.4;
  const eye = new Vector3()
    .setFromSphericalCoords(distance, MathUtils.degToRad(90 - degreesDown), 0)
    .add(target);
  const toWorld = new Matrix4().lookAt(eye, target, new Vector3(0, 1, 0)).setPosition(eye);

  const corners = triangles.slice();
  new BufferAttribute(corners, 3).applyMatrix4(toWorld.clone().invert());
  for (let at = 0; at < corners.length; at += 3) {
    const nearness = -1 / corners[at + 2];
    corners.set([corners[at] * nearness, -corners[at + 1] * nearness, nearness], at);
  }
  const seen = new Box3().setFromArray(corners);
  const middle = seen.getCenter(new Vector3());
  const extent = seen.getSize(new Vector3());
  const zoom = (size * FILL) / Math.max(extent.x / 1.08, extent.y);
  for (let at = 0; at < corners.length; at += 3) {
    corners[at] = (corners[at] - middle.x) * zoom + size / 2;
    corners[at + 1] = (corners[at + 1] - middle.y) * zoom + size / 2;
  }

  const rayThrough = (x: number, y: number): Ray => {
    const across = (x - size / 2) / zoom + middle.x;
    const down = (y - size / 2) / zoom + middle.y;
    return new Ray(eye, new Vector3(across, -down, -1).transformDirection(toWorld));
  };
  return { eye, corners, rayThrough };
}
