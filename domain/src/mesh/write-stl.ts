/** A binary STL. Its normals are left at zero, which readers take as "work them out". */
export function writeStl(triangles: Float32Array): Uint8Array {
  const count = triangles.length / 9;
  const view = new DataView(new ArrayBuffer(84 + 50 * count));
  view.setUint32(80, count, true);
  for (let at = 0; at < triangles.length; at++) {
    view.setFloat32(96 + 50 * Math.floor(at / 9) + 4 * (at % 9), triangles[at]!, true);
  }
  return new Uint8Array(view.buffer);
}
