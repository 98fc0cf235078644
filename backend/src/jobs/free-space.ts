import type { MedusaContainer } from "@medusajs/framework/types";
import { forgetOldMessages } from "../features/messages/forget-messages";
import { deleteUnusedPictures } from "../features/picture/unused-pictures";

export default async function freeSpaceJob(container: MedusaContainer): Promise<void> {
  await forgetOldMessages(container);
  await deleteUnusedPictures(container);
}

export const config = { name: "free-space", schedule: "7 1 * * *" };
