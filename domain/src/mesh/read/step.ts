import { cutShort, damaged } from "../../values/damage.ts";
import { decodeText } from "../../values/text.ts";
import { checkLimit } from "../limits.ts";
import { checked, type Model, plainFile, toModel } from "./model-file.ts";
import { IndexedMesh } from "./number-list.ts";

/** One body as Open CASCADE meshes it, in millimetres. */
export interface StepMesh {
  attributes: { position: { array: number[] } };
  index: { array: number[] };
  /** The run of triangles that each of its faces became. */
  brep_faces: { first: number; last: number }[];
}

const INCOMPLETE = "The STEP file is damaged: it refers to shapes that it does not hold.";

/**
 * Null for a file in which no shape was found. `tessellate` is an argument because its library is
 * 7 MB of WebAssembly, which only the measuring process loads.
 */
export function readStep(
  bytes: Uint8Array,
  tessellate: (bytes: Uint8Array) => StepMesh[],
): Model | null {
  const { lacksEntities, refersOut } = survey(decodeText(bytes));
  let meshes: StepMesh[];
  try {
    meshes = tessellate(bytes);
  } catch (error) {
    // It crashes on some missing entities. On a whole file the fault may be its own.
    if (lacksEntities) throw damaged(INCOMPLETE, error);
    return null;
  }
  checkLimit("objects", meshes.length);
  const triangles = meshes.reduce((sum, { index }) => sum + index.array.length / 3, 0);
  checkLimit("triangles", triangles);
  if (triangles === 0 && lacksEntities) throw damaged(INCOMPLETE);
  if (triangles === 0) return null;

  const file = checked(plainFile(meshes.map(trianglesOf), true));
  const lacksFace = meshes.some(({ brep_faces }) =>
    brep_faces.some(({ first, last }) => last < first),
  );
  if (lacksEntities || refersOut || lacksFace) file.doubts.push("incomplete_step");
  return toModel([file]);
}

/** Open CASCADE reports success for a file with entities missing, and leaves their faces out. */
function survey(text: string): { lacksEntities: boolean; refersOut: boolean } {
  const [defined, used] = [new Set<number>(), new Set<number>()];
  let refersOut = false;
  // Strings and comments are matched only so that a # inside them is passed over.
  const tokens = /'[^']*'|\/\*[^]*?(?:\*\/|$)|#(\d+)(\s*=)?|DOCUMENT_FILE\s*\(/g;
  for (const [token, id, equals] of text.matchAll(tokens)) {
    if (id) (equals ? defined : used).add(Number(id));
    else if (token.startsWith("DOCUMENT")) refersOut = true;
  }
  if (defined.size > 0 && !text.includes("END-ISO-10303-21")) throw cutShort("STEP");
  return { lacksEntities: [...used].some((id) => !defined.has(id)), refersOut };
}

function trianglesOf({ attributes, index }: StepMesh): Float32Array {
  const [mesh, points, corners] = [new IndexedMesh(), attributes.position.array, index.array];
  for (let at = 0; at < points.length; at += 3)
    mesh.addPoint(points[at]!, points[at + 1]!, points[at + 2]!);
  for (let at = 0; at < corners.length; at += 3)
    mesh.addTriangle(corners[at]!, corners[at + 1]!, corners[at + 2]!);
  return mesh.toTriangles();
}
