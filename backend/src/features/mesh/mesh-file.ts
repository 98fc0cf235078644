import { type FileHandle, open } from "node:fs/promises";
import type { Printing } from "@lbl/domain/mesh/options";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withScratchFile } from "../../runtime/scratch";
import { hasMesh, type UploadRow } from "../quote/uploads";
import { measureStored } from "./measure-file";
import { measurementAt } from "./measurements";

/**
 * The triangles that are measured, as a binary STL: as in the file, or laid as `auto` does it. It stays readable until it is closed,
 * though its scratch file is gone. Null for a file with no model.
 */
export async function openMesh(
  container: MedusaContainer,
  upload: UploadRow,
  printing: Printing,
): Promise<FileHandle | null> {
  if (!hasMesh(upload)) return null;
  const measured = printing.orient === "auto" && (await measurementAt(container, upload, printing));
  if (measured === null) return null;
  const laidAs = measured ? { factor: measured.factor, rotation: measured.rotation } : undefined;
  return withScratchFile(async (stlPath) => {
    const { hasStl } = await measureStored(container, upload, { stlPath, laidAs });
    return hasStl ? open(stlPath) : null;
  });
}
