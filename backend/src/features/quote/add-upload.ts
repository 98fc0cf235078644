import { randomBytes, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { printOptions } from "@lbl/domain/mesh/options";
import { FILE_KINDS, type FileKind } from "@lbl/domain/mesh/read/file-kind";
import { uploadName } from "@lbl/domain/quote/file-name";
import { uploadPath, uploadPicturePath } from "@lbl/domain/quote/links";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { QUOTE_MODULE } from "../../modules/quote";
import { publicUrl } from "../../runtime/environment";
import { setUpCarrier } from "../custom-print/set-up-carrier";
import { estimateUpload } from "../mesh/estimate";
import { measureFile } from "../mesh/measure-file";
import { hasMesh } from "./uploads";

export interface ReceivedFile {
  path: string;
  name: string;
  bytes: number;
}

const AS_DRAWN = printOptions.parse({});

/** Streams it: Medusa's upload workflow would hold three copies of the file in memory. */
async function store(container: MedusaContainer, path: string, kind: FileKind): Promise<string> {
  const files = container.resolve(Modules.FILE);
  const { writeStream, promise, fileKey } = await files.getUploadStream({
    filename: `private-model-${randomUUID()}${FILE_KINDS[kind].extensions[0]}`,
    mimeType: FILE_KINDS[kind].mediaType,
    access: "private",
  });
  try {
    await Promise.all([pipeline(createReadStream(path), writeStream), promise]);
  } catch (error) {
    writeStream.destroy();
    await files.deleteFiles(fileKey).catch(() => undefined);
    throw error;
  }
  return fileKey;
}

/** Judges and measures a file, and keeps it unless it is refused. */
export async function addUpload(
  container: MedusaContainer,
  file: ReceivedFile,
  visitor: string,
): Promise<Upload> {
  const { kind, measurement, mesh = null } = await measureFile(file.path, AS_DRAWN);
  if (measurement) await setUpCarrier(container);
  const shown = {
    id: `upl_${randomBytes(16).toString("hex")}`,
    name: uploadName(file.name, kind),
    bytes: file.bytes,
    kind,
  };
  const row = { ...shown, measurement, file_key: await store(container, file.path, kind) };
  try {
    await container.resolve(QUOTE_MODULE).createUploads({ ...row, mesh, visitor });
  } catch (error) {
    await container.resolve(Modules.FILE).deleteFiles(row.file_key);
    throw error;
  }
  return {
    ...shown,
    url: publicUrl(uploadPath(shown.id)),
    picture_url: hasMesh(row) ? publicUrl(uploadPicturePath(shown.id)) : null,
    has_unit: measurement?.has_unit ?? false,
    estimate: await estimateUpload(container, row, AS_DRAWN),
  };
}
