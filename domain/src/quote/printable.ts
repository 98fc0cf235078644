import type { FileKind } from "../mesh/read/file-kind.ts";

/** A picture or a PDF only explains what is wanted. */
export function isPrintable({ kind }: { kind: FileKind }): boolean {
  return kind !== "pdf" && kind !== "jpeg" && kind !== "png";
}
