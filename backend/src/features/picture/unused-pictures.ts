import { KEPT_DAYS } from "@lbl/domain/platform/keeping";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { poolOf, selectRows } from "../../runtime/database";

/** As `storePicture` names one, with what either storage adds before or after. */
const NAME = String.raw`(?<![\w-])(?:\d+-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?:-\w+)?\.webp`;

const TABLES = `
  select table_name as name, bool_or(column_name = 'deleted_at') as deletes_softly
  from information_schema.columns
  where table_schema = current_schema() and table_name not in ('stored_picture', 'outbox_message')
  group by table_name`;

export async function notePictures(container: MedusaContainer, names: string[]): Promise<void> {
  const sql = `insert into stored_picture (id) select unnest(cast(:names as text[]))
    on conflict (id) do update set updated_at = now()`;
  await selectRows(container, sql, { names });
}

/** Reads every row of every table, so that a new place for a picture can never be forgotten here. */
async function picturesInUse(container: MedusaContainer): Promise<string[]> {
  const names = new Set<string>();
  const tables = await selectRows<{ name: string; deletes_softly: boolean }>(container, TABLES);
  for (const { name: table, deletes_softly } of tables) {
    const { rows } = await poolOf(container).raw<{ rows: { name: string }[] }>(
      `select distinct (regexp_matches(cast(one as text), :pattern, 'g'))[1] as name from :table: one
       where cast(one as text) like '%.webp%' ${deletes_softly ? "and deleted_at is null" : ""}`,
      { table, pattern: NAME },
    );
    for (const { name } of rows) names.add(name);
  }
  return [...names];
}

/** A file goes before its row, so a failure leaves it to be found the next time. */
export async function deleteUnusedPictures(container: MedusaContainer): Promise<void> {
  await notePictures(container, await picturesInUse(container));
  const unused = await selectRows<{ id: string }>(
    container,
    "select id from stored_picture where updated_at < now() - make_interval(days => :days)",
    { days: KEPT_DAYS.unusedPicture },
  );
  for (const { id } of unused) {
    await container.resolve(Modules.FILE).deleteFiles(id);
    await selectRows(container, "delete from stored_picture where id = :id", { id });
  }
}
