import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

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
  const linked = await selectRows<Export>(
    container,
    `select id as notification_id, substring(data->'file'->>'url' from '[^/]*$') as file_key
     from notification
     where channel = 'feed' and data->'file' is not null
       and created_at <= now() - make_interval(hours => :olderThanHours)`,
    { olderThanHours },
  );
  return linked.filter(({ file_key }) => EXPORT_KEY.test(file_key));
}
