import { cutShort, damaged } from "../../values/damage.ts";
import { IndexedMesh } from "./number-list.ts";
import { plainText, Scanner } from "./scanner.ts";

const HASH = 35;

export function readObj(bytes: Uint8Array): Float32Array {
  const text = new Scanner(plainText(bytes));
  const mesh = new IndexedMesh();
  const coordinate = (): number => {
    if (!text.skipSpaceInLine()) throw damaged("A point of the OBJ is cut short (truncated).");
    return text.number();
  };
  while (text.skipSpace()) {
    if (text.take("v")) mesh.addPoint(coordinate(), coordinate(), coordinate());
    else if (text.take("f")) readFace(text, mesh);
    text.skipLine();
  }
  return mesh.toTriangles();
}

/** Splits it as a fan. On a concave face some triangles point backwards, which cancels the excess. */
function readFace(text: Scanner, mesh: IndexedMesh): void {
  let [corners, first, previous] = [0, 0, 0];
  while (text.skipSpaceInLine() && text.bytes[text.at] !== HASH) {
    const index = text.number();
    const point = index < 0 ? mesh.pointCount + index : index - 1;
    text.skipWord();
    if (corners === 0) first = point;
    if (++corners >= 3) mesh.addTriangle(first, previous, point);
    previous = point;
  }
  if (corners < 3 && text.at >= text.bytes.length) throw cutShort("OBJ");
}
