import { type FileHandle, open } from "node:fs/promises";
import type { MedusaContainer } from "@medusajs/framework/types";
import { withScratchFile } from "../../runtime/scratch";
import { hasMesh, type UploadRow } from "../quote/uploads";
import { measureStored } from "./measure-file";

/**
 * The triangles that are measured, unturned, as a binary STL. It stays readable until it is closed,
 * though its scratch file is gone. Null for a file with no model.
 */
export async function openMesh(
  container: MedusaContainer,
  upload: UploadRow,
): Promise<FileHandle | null> {
  if (!hasMesh(upload)) return null;
  return withScratchFile(async (stlPath) => {
    const { hasStl } = await measureStored(container, upload, { stlPath });
    return hasStl ? open(stlPath) : null;
  });
}
