import type { QuoteFile } from "@lbl/domain/quote/owner-schemas";
import { completeFile, type StoredFile } from "@lbl/domain/quote/stored-file";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

/** A request's files with what was chosen for each, in a query that calls its table `request`. */
export const FILES_OF_REQUEST = `
  select coalesce(jsonb_agg(choices || jsonb_build_object(
    'id', upload.id, 'name', upload.name, 'bytes', bytes, 'kind', kind, 'estimate', estimate,
    'is_expired', expired_at is not null
  ) order by position), '[]')
  from quote_file join quote_upload upload on upload.id = upload_id
  where quote_id = request.id and quote_file.deleted_at is null`;

export async function readQuoteFiles(
  container: MedusaContainer,
  ids: string[],
): Promise<Map<string | null, Omit<QuoteFile, "url">[]>> {
  if (ids.length === 0) return new Map();
  const rows = await selectRows<{ id: string; files: StoredFile[] }>(
    container,
    `select id, (${FILES_OF_REQUEST}) as files from quote request where id = any(:ids)`,
    { ids },
  );
  return new Map(rows.map(({ id, files }) => [id, files.map(completeFile)]));
}
