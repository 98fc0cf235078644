import type { MedusaContainer } from "@medusajs/framework/types";
import { followParcels } from "../features/delivery/follow-parcels";

export default async function followParcelsJob(container: MedusaContainer): Promise<void> {
  await followParcels(container);
}

export const config = { name: "follow-parcels", schedule: "*/15 * * * *" };
