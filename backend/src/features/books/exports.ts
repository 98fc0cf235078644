import { basename } from "node:path";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import type { MedusaContainer } from "@medusajs/framework/types";
import { queryRows } from "../../medusa/query";

/** The key of a file that one of Medusa's Export buttons has made. In S3 it ends in an id. */
export const EXPORT_KEY = /^private-\d+-\d+-[a-z-]+-exports(?:-\w+)?\.(?:csv|json)$/;

interface Export {
  notification_id: string;
  file_key: string;
}

/** Medusa's only record of an export is the notification that links to it. */
export async function findExports(
  container: MedusaContainer,
  olderThanHours: number,
): Promise<Export[]> {
  const notes = await queryRows<{ id: string; data: { file?: { url?: string } } | null }>(
    container,
    {
      entity: "notification",
      fields: ["id", "data"],
      filters: {
        channel: "feed",
        created_at: { $lte: new Date(Date.now() - olderThanHours * HOUR_MS).toISOString() },
      },
      withDeleted: true,
    },
  );
  return notes
    .map(({ id, data }) => ({ notification_id: id, file_key: basename(data?.file?.url ?? "") }))
    .filter(({ file_key }) => EXPORT_KEY.test(file_key));
}
