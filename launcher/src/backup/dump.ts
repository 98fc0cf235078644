import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import type { Client } from "pg";
import { z } from "zod";
import { stopping } from "../../bootstrap/stop.mjs";
import { jsonFile, type JsonFile } from "../json-file.ts";
import { whileThereIsRoom } from "./room.ts";
import { readSchema, schemaSchema, type Schema } from "./schema.ts";

const BATCH_ROWS = 500;

/** One line of rows.ndjson. Each value is in PostgreSQL's own text form, which loses nothing. */
const batch = z.object({ table: z.string(), rows: z.array(z.array(z.string().nullable())) });

const SESSION = `set local search_path = public; set local datestyle = iso;
  set local intervalstyle = postgres; set local extra_float_digits = 3;
  set local check_function_bodies = off; set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;

const schemaFile = (folder: string): JsonFile<Schema> =>
  jsonFile(join(folder, "schema.json"), schemaSchema);

/** JSON leaves the Unicode line separators as they are, and readline would split at them. */
const toLine = (value: z.infer<typeof batch>): string =>
  `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

/**
 * Writes the database into `folder` as it was at one instant, while the shop carries on.
 * `justAfter` runs as soon as that instant is fixed. Gives the number of rows.
 */
export async function dumpDatabase(
  database: Client,
  folder: string,
  justAfter: () => Promise<void>,
): Promise<number> {
  let count = 0;
  async function* lines({ tables }: Schema): AsyncGenerator<string> {
    for (const { name, columns } of tables) {
      const values = columns.map((column) => `${column.name}::text`).join(", ");
      await database.query(`declare batches no scroll cursor for select ${values} from ${name}`);
      for (let isFull = true; isFull;) {
        const { rows } = await database.query<(string | null)[]>({
          text: `fetch ${BATCH_ROWS} from batches`,
          rowMode: "array",
        });
        count += rows.length;
        isFull = rows.length === BATCH_ROWS;
        if (rows.length > 0) yield toLine({ table: name, rows });
      }
      await database.query("close batches");
    }
  }

  await database.query(`begin isolation level repeatable read read only; ${SESSION}`);
  const schema = schemaFile(folder).write(await readSchema(database));
  // Keeps out only a migration, after which a rewritten table would look empty from here.
  const names = schema.tables.map(({ name }) => name).join(", ");
  await database.query(`lock table ${names} in access share mode`);
  await justAfter();
  const file = createWriteStream(join(folder, "rows.ndjson"));
  await pipeline(lines(schema), whileThereIsRoom(folder), file, { signal: stopping });
  await database.query("commit");
  return count;
}

/** Reads every row, and refuses a dump that has lost any. `take` is given each batch in turn. */
export async function readRowsThrough(
  folder: string,
  expectedRows: number,
  take?: (read: z.infer<typeof batch>) => Promise<unknown>,
): Promise<void> {
  let count = 0;
  for await (const line of createInterface(createReadStream(join(folder, "rows.ndjson")))) {
    stopping.throwIfAborted();
    const read = batch.parse(JSON.parse(line));
    await take?.(read);
    count += read.rows.length;
  }
  if (count !== expectedRows) throw new Error(`it holds ${count} of its ${expectedRows} rows`);
}

/** Fills an empty database in one transaction, so that a failure leaves it empty. */
export async function loadDatabase(
  database: Client,
  folder: string,
  expectedRows: number,
): Promise<void> {
  const schema = schemaFile(folder).read();
  if (!schema) throw new Error("schema.json is missing");
  const inserts = new Map(
    schema.tables.map(({ name, columns }) => {
      const names = columns.map((column) => column.name).join(", ");
      const values = columns.map(({ type }, place) => `(value->>${place})::${type}`).join(", ");
      return [name, `insert into ${name} (${names}) select ${values} from json_array_elements($1)`];
    }),
  );

  await database.query(`begin; ${SESSION}; ${schema.before.join(";\n")}`);
  await readRowsThrough(folder, expectedRows, ({ table, rows }) => {
    const insert = inserts.get(table);
    if (!insert) throw new Error(`it has rows of ${table}, but no such table`);
    return database.query(insert, [JSON.stringify(rows)]);
  });
  await database.query(
    `${schema.after.join(";\n")}; analyze ${[...inserts.keys()].join(", ")}; commit`,
  );
}
