import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** A script in `folder` that runs the real measuring process from its source. */
export function childScript(folder: string): string {
  const source = new URL("../../backend/src/features/mesh/child.ts", import.meta.url);
  const path = join(folder, "child.cjs");
  // Run from source, it draws a warning about the backend's module type.
  writeFileSync(path, `process.removeAllListeners("warning"); import("${source}");`);
  return path;
}
