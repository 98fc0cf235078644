import type { MedusaContainer } from "@medusajs/framework/types";
import { alertNewTrouble } from "../features/alert/watch-trouble";

export default async function watchTroubleJob(container: MedusaContainer): Promise<void> {
  await alertNewTrouble(container);
}

export const config = { name: "watch-trouble", schedule: "* * * * *" };
