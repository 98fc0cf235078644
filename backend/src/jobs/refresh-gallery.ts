import type { MedusaContainer } from "@medusajs/framework/types";
import { refreshCounts } from "../features/gallery/refresh-counts";

/** Each model is asked about once a day. Hourly rounds spread a large gallery's requests. */
export default async function refreshGalleryJob(container: MedusaContainer): Promise<void> {
  await refreshCounts(container);
}

export const config = { name: "refresh-gallery", schedule: "23 * * * *" };
