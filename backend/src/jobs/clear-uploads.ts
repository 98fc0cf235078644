import type { MedusaContainer } from "@medusajs/framework/types";
import { eraseExports } from "../features/erasure/erase-exports";
import { clearUploads } from "../features/quote/clear-uploads";
import { expireFiles } from "../features/quote/expire-files";
import { sweepScratch } from "../runtime/scratch";

const EXPORT_HOURS = 24;

export default async function clearUploadsJob(container: MedusaContainer): Promise<void> {
  await sweepScratch();
  await clearUploads(container);
  await expireFiles(container);
  await eraseExports(container, EXPORT_HOURS);
}

export const config = { name: "clear-uploads", schedule: "37 * * * *" };
