import type { MedusaContainer } from "@medusajs/framework/types";
import { sweepScratch } from "../runtime/scratch";
import { eraseExports } from "../workflows/erasure/erase-exports";
import { clearUploads } from "../workflows/upload/clear-uploads";

const EXPORT_HOURS = 24;

export default async function clearUploadsJob(container: MedusaContainer): Promise<void> {
  await sweepScratch();
  await clearUploads(container);
  await eraseExports(container, EXPORT_HOURS);
}

export const config = { name: "clear-uploads", schedule: "37 * * * *" };
