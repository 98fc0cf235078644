import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Api } from "./client.ts";

const TEXT_COLUMNS = `
  select table_name, column_name from information_schema.columns
  join information_schema.tables using (table_schema, table_name)
  where table_schema = 'public' and table_type = 'BASE TABLE'
    and data_type in ('text', 'character varying', 'json', 'jsonb', 'ARRAY', 'tsvector')`;

/** Folders of the data folder that hold what people gave the shop. */
const FILE_FOLDERS = ["uploads", "practice-payments"];

/** Every `table.column` and stored file that holds one of these words, in any letter case. */
export async function placesHolding(api: Api, words: string[]): Promise<string[]> {
  const searches = (await api.sql(TEXT_COLUMNS)).map(
    ({ table_name, column_name }) =>
      `select '${table_name}.${column_name}' as place where exists
        (select from "${table_name}" where "${column_name}"::text ilike any($1))`,
  );
  const columns = await api.sql(searches.join(" union all "), [words.map((word) => `%${word}%`)]);

  const files = FILE_FOLDERS.map((name) => join(api.shop.dataDir, name))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => {
      const contents = (path + readFileSync(path, "latin1")).toLowerCase();
      return words.some((word) => contents.includes(word.toLowerCase()));
    });
  return [
    ...columns.map(({ place }) => place),
    ...files.map((path) => relative(api.shop.dataDir, path)),
  ].sort();
}
