import { type Estimate, findMaterial } from "@lbl/domain/mesh/estimate";
import { infillOf } from "@lbl/domain/mesh/quality";
import type { AttachedFile } from "@lbl/domain/quote/schemas";
import { invalidField, isShopError } from "@lbl/domain/values/shop-error";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { knownColor } from "../catalog/palette";
import { estimateUpload } from "../mesh/estimate";
import { readEstimatorSettings } from "../mesh/estimator";
import { listUploads, UPLOAD_GONE, type UploadRow } from "./uploads";

export interface Attached {
  upload: UploadRow;
  choices: Omit<AttachedFile, "id" | "color"> & { color: string | null };
  estimate: Estimate | null;
}

async function attach(
  container: MedusaContainer,
  { id, color, ...options }: AttachedFile,
  index: number,
): Promise<Attached> {
  const [upload] = await listUploads(container, [id]);
  if (!upload) throw invalidField(`uploads.${index}.id`, UPLOAD_GONE);
  const settings = await readEstimatorSettings(container);
  const { name: material } = findMaterial(options.material, settings, `uploads.${index}.material`);
  const known = await knownColor(container, color ?? null, `uploads.${index}.color`);
  // A full measuring queue must not cost the shop a customer.
  const estimate = await estimateUpload(container, upload, options).catch((error: unknown) => {
    if (isShopError(error)) return null;
    throw error;
  });
  return {
    upload,
    choices: { ...options, infill: infillOf(options), material, color: known },
    estimate,
  };
}

/** Checks and estimates each. That can take a while, so it is done before any lock or transaction. */
export async function checkFiles(
  container: MedusaContainer,
  uploads: AttachedFile[],
): Promise<Attached[]> {
  const files: Attached[] = [];
  for (const [index, attachment] of uploads.entries())
    files.push(await attach(container, attachment, index));
  return files;
}

/** After the `earlier` files that the request has. */
export async function addFiles(
  transaction: Knex.Transaction,
  quote_id: string,
  files: Attached[],
  earlier = 0,
): Promise<void> {
  for (const [at, { upload, choices, estimate }] of files.entries()) {
    const ids = { id: generateEntityId(undefined, "qfile"), quote_id, upload_id: upload.id };
    await transaction("quote_file").insert({ ...ids, position: earlier + at, choices, estimate });
  }
}
