import type { Model } from "./read/model.ts";

const NEWLINE = 10;

/** A line of JSON and then the triangles: for keeping a STEP file's model, which has no cutters. */
export function packModel({ triangles, ...facts }: Model): Uint8Array {
  const line = new TextEncoder().encode(`${JSON.stringify(facts)}\n`);
  const packed = new Uint8Array(line.length + triangles.byteLength);
  packed.set(line);
  packed.set(
    new Uint8Array(triangles.buffer, triangles.byteOffset, triangles.byteLength),
    line.length,
  );
  return packed;
}

/** Only for what `packModel` made: nothing is checked. */
export function unpackModel(packed: Uint8Array): Model {
  const end = packed.indexOf(NEWLINE) + 1;
  const facts = JSON.parse(new TextDecoder().decode(packed.subarray(0, end))) as Omit<
    Model,
    "triangles"
  >;
  return { ...facts, triangles: new Float32Array(new Uint8Array(packed.subarray(end)).buffer) };
}
