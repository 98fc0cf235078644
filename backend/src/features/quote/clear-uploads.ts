import { QUOTE_LIMITS } from "@lbl/domain/quote/limits";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { QUOTE_MODULE } from "../../modules/quote";
import { selectRows } from "../../runtime/database";
import { UNCLAIMED } from "./uploads";

/** Clearing waits this long past an upload's expiry, so that it never meets a request claiming it. */
const GRACE_HOURS = 1;

/**
 * Removes the unclaimed uploads that have expired, and those of `ids` that are unclaimed whatever
 * their age. A file goes before its row, so a failure leaves it to be found the next time.
 */
export async function clearUploads(container: MedusaContainer, ids: string[] = []): Promise<void> {
  const uploads = await selectRows<{ id: string; file_key: string | null }>(
    container,
    `select id, case when expired_at is null then file_key end as file_key from quote_upload upload
     where ${UNCLAIMED} and (id = any(:ids) or created_at < now() - make_interval(hours => :hours))`,
    { ids, hours: QUOTE_LIMITS.unclaimedHours + GRACE_HOURS },
  );
  for (const { id, file_key } of uploads) {
    if (file_key) await container.resolve(Modules.FILE).deleteFiles(file_key);
    await container.resolve(QUOTE_MODULE).deleteUploads(id);
  }
}
