import { cutShort, damaged } from "../../values/damage.ts";
import { NumberList } from "./number-list.ts";
import { plainText, Scanner } from "./scanner.ts";

const HEADER = 84;
const RECORD = 50;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The only sure sign of a binary STL, whose header may well begin with "solid". */
export function hasBinaryStlLength(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER) return false;
  return bytes.length === HEADER + RECORD * viewOf(bytes).getUint32(80, true);
}

/** For a file of the wrong length: whether its first records hold numbers that a model would. */
export function resemblesBinaryStl(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER) return false;
  const view = viewOf(bytes);
  const records = Math.min(20, Math.floor((bytes.length - HEADER) / RECORD));
  const sizes = Array.from({ length: records * 9 }, (_, index) =>
    Math.abs(view.getFloat32(HEADER + RECORD * Math.floor(index / 9) + 12 + (index % 9) * 4, true)),
  );
  return bytes[83]! < 8 && sizes.every((size) => size < 1e7) && sizes.some((size) => size > 1e-6);
}

export function readBinaryStl(bytes: Uint8Array): Float32Array {
  const view = viewOf(bytes);
  const present = Math.floor((bytes.length - HEADER) / RECORD);
  // Exporters that stream leave the count at 0.
  const count = view.getUint32(80, true) || present;
  if (count > present) throw cutShort("STL");
  const triangles = new Float32Array(count * 9);
  for (let triangle = 0; triangle < count; triangle++) {
    const corners = HEADER + triangle * RECORD + 12;
    for (let index = 0; index < 9; index++) {
      triangles[triangle * 9 + index] = view.getFloat32(corners + index * 4, true);
    }
  }
  return triangles;
}

/** Goes by the `vertex` words alone: normals and the words between are often wrong. */
export function readAsciiStl(bytes: Uint8Array): Float32Array {
  const text = new Scanner(plainText(bytes));
  const numbers = new NumberList();
  let complete = false;
  while (text.skipSpace()) {
    if (text.take("vertex")) {
      for (let axis = 0; axis < 3; axis++) numbers.push(text.number());
      complete = false;
    } else if (
      text.take("endsolid") ||
      (text.take("end") && text.skipSpace() && text.take("solid"))
    ) {
      complete = true;
      skipName(text);
    } else if (text.take("solid")) skipName(text);
    else text.skipWord();
  }
  if (!complete) throw cutShort("STL");
  if (numbers.length % 9 !== 0) throw damaged("A face of the STL does not have three corners.");
  return numbers.toArray();
}

/** A name may hold any word, and a whole file may be on one line. */
function skipName(text: Scanner): void {
  while (text.skipSpaceInLine() && !text.take("facet")) text.skipWord();
}
