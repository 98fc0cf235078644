import type { Api } from "../builders/index.ts";

/** Stands where each copy's number goes. */
const MARK = "§";

export interface CopyPlan {
  copies: number;
  /** Makes the original through the API. Gives its texts, besides ids, that must be unique. */
  make(): Promise<string[]>;
  /** For each table, the arguments of a `jsonb_build_object` that changes copy number `n`. */
  changes?: Record<string, string>;
}

const TABLES = `
  select table_name as name, bool_or(column_name = 'created_at') as is_dated
  from information_schema.columns where table_schema = 'public' group by 1`;

/**
 * Copies every row that one product or order added, in Medusa's tables and the shop's. Making
 * 20 000 orders through the API would take an hour.
 */
export async function copyRows(api: Api, { copies, make, changes = {} }: CopyPlan): Promise<void> {
  const [{ since }] = await api.sql("select now()::text as since");
  const names = await make();
  const tables = await api.sql(TABLES);
  const rowsOf = (isDated: boolean, condition: string, value: string) =>
    api.sql(
      tables
        .filter((table) => table.is_dated === isDated)
        .map(({ name }) => `select '${name}' as name, to_jsonb(t) as row from "${name}" t`)
        .map((select) => `${select} where ${condition}`)
        .join(" union all "),
      [value],
    );

  const dated = await rowsOf(true, "created_at >= $1", since);
  const unique = [...dated.map(({ row }) => row.id).filter((id) => id?.length > 20), ...names];
  const pattern = unique.map((text) => text.replaceAll(".", "\\.")).join("|");
  const links = await rowsOf(false, "t::text ~ $1", pattern);

  const copying = [...Map.groupBy([...dated, ...links], (row) => row.name)].map(([name, found]) => {
    const originals = found.map(({ row }) => {
      const marked = JSON.stringify(row).replace(new RegExp(pattern, "g"), `$&${MARK}`);
      return `$row$${marked}$row$`;
    });
    // As a replica, PostgreSQL checks no foreign keys, so the tables can go in any order.
    return api.sql(`
      set local session_replication_role = replica;
      insert into "${name}" select copy.*
      from generate_series(1, ${copies}) n, unnest(array[${originals}]) original,
        jsonb_populate_record(null::"${name}",
          replace(original, '${MARK}', n::text)::jsonb || jsonb_build_object(${changes[name] ?? ""})) copy`);
  });
  await Promise.all(copying);
}
