import type { MedusaContainer } from "@medusajs/framework/types";
import { sweepScratch } from "../runtime/scratch";
import { clearUploads } from "../workflows/upload/clear-uploads";

export default async function clearUploadsJob(container: MedusaContainer): Promise<void> {
  await sweepScratch();
  await clearUploads(container);
}

export const config = { name: "clear-uploads", schedule: "37 * * * *" };
