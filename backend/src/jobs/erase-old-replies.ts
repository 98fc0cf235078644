import type { MedusaContainer } from "@medusajs/framework/types";
import { eraseOldReplies } from "../features/erasure/erase-replies";

export default async function eraseOldRepliesJob(container: MedusaContainer): Promise<void> {
  await eraseOldReplies(container);
}

export const config = { name: "erase-old-replies", schedule: "47 * * * *" };
