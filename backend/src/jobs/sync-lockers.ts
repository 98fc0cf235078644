import type { MedusaContainer } from "@medusajs/framework/types";
import { syncLockers } from "../features/delivery/sync-lockers";
import { isMakingSamples } from "../features/demo/sample-business";

/** It fetches once a day. It looks this often so that a new shop, or a failure, does not wait a day. */
export default async function syncLockersJob(container: MedusaContainer): Promise<void> {
  if (await isMakingSamples(container)) return;
  await syncLockers(container);
}

export const config = { name: "sync-lockers", schedule: "*/10 * * * *" };
