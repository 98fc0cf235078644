import type { MedusaContainer } from "@medusajs/framework/types";
import { syncLockers } from "../features/delivery/sync-lockers";

/** It fetches once a day. It looks this often so that a new shop, or a failure, does not wait a day. */
export default async function syncLockersJob(container: MedusaContainer): Promise<void> {
  await syncLockers(container);
}

export const config = { name: "sync-lockers", schedule: "*/10 * * * *" };
