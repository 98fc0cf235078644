export interface Raster {
  /** Of the nearest surface at each pixel; larger is nearer. */
  nearness: Float32Array;
  /** The triangle seen at each pixel, or -1. */
  triangles: Int32Array;
}

export function emptyRaster(size: number): Raster {
  return { nearness: new Float32Array(size * size), triangles: new Int32Array(size * size) };
}

/** Draws triangles, given as pixel x, pixel y and nearness for each corner, over a cleared raster. */
export function rasterize(corners: Float32Array, size: number, raster: Raster): void {
  const { nearness, triangles } = raster;
  nearness.fill(-Infinity);
  triangles.fill(-1);
  for (let at = 0; at < corners.length; at += 9) {
    const ax = corners[at];
    const ay = corners[at + 1];
    const az = corners[at + 2];
    const bx = corners[at + 3] - ax;
    const by = corners[at + 4] - ay;
    const bz = corners[at + 5] - az;
    const cx = corners[at + 6] - ax;
    const cy = corners[at + 7] - ay;
    const cz = corners[at + 8] - az;
    const inverse = 1 / (bx * cy - cx * by);
    if (!Number.isFinite(inverse)) continue;
    const left = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx)));
    const right = Math.min(size - 1, Math.floor(ax + Math.max(0, bx, cx)));
    const top = Math.max(0, Math.ceil(ay + Math.min(0, by, cy)));
    const bottom = Math.min(size - 1, Math.floor(ay + Math.max(0, by, cy)));
    for (let y = top; y <= bottom; y++) {
      let entered = false;
      for (let x = left; x <= right; x++) {
        const b = ((x - ax) * cy - cx * (y - ay)) * inverse;
        const c = (bx * (y - ay) - (x - ax) * by) * inverse;
        if (b < 0 || c < 0 || b + c > 1) {
          if (entered) break;
          continue;
        }
        entered = true;
        const z = az + b * bz + c * cz;
        const pixel = y * size + x;
        if (z > nearness[pixel]) {
          nearness[pixel] = z;
          triangles[pixel] = at / 9;
        }
      }
    }
  }
}
