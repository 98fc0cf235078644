// pg_dump would do this, but it must be as new as the server, its output need not load into an
// older one, and the PostgreSQL that the launcher fetches from npm comes without it.
import type { Client } from "pg";
import { z } from "zod";
import { Refusal } from "../../bootstrap/report.mjs";

export const schemaSchema = z.object({
  /** Statements that make the empty tables. */
  before: z.array(z.string()),
  /** The columns that hold data of their own, with names quoted for SQL. */
  tables: z.array(
    z.object({
      name: z.string(),
      columns: z.array(z.object({ name: z.string(), type: z.string() })),
    }),
  ),
  /** Statements that would slow the rows down or refuse them out of order. */
  after: z.array(z.string()),
});

export type Schema = z.infer<typeof schemaSchema>;

const PUBLIC = "'public'::regnamespace";

const notFromExtension = (oid: string): string =>
  `not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;

const OWN = `relnamespace = ${PUBLIC} and ${notFromExtension("pg_class.oid")}`;
const OWN_TABLES = `select oid from pg_class where relkind = 'r' and ${OWN}`;
const COLUMNS = "attrelid = pg_class.oid and attnum > 0 and not attisdropped";

const EXTENSIONS = `select format('create extension if not exists %I', extname) from pg_extension
  where extname in ('pg_trgm', 'unaccent') order by extname`;

const ENUMS = `select format('create type %s as enum (%s)', enumtypid::regtype,
    string_agg(quote_literal(enumlabel), ', ' order by enumsortorder))
  from pg_enum join pg_type on pg_type.oid = enumtypid
  where typnamespace = ${PUBLIC} group by enumtypid order by enumtypid`;

const SEARCH_CONFIGURATIONS = `select format('create text search configuration %I (parser = %I)',
    cfgname, (select prsname from pg_ts_parser where oid = cfgparser))
  from pg_ts_config where cfgnamespace = ${PUBLIC} order by cfgname`;

const SEARCH_MAPPINGS = `select format('alter text search configuration %I add mapping for %I with %s',
    cfgname, alias, string_agg(mapdict::regdictionary::text, ', ' order by mapseqno))
  from pg_ts_config, ts_token_type(cfgparser), pg_ts_config_map
  where cfgnamespace = ${PUBLIC} and mapcfg = pg_ts_config.oid and maptokentype = tokid
  group by cfgname, alias order by cfgname, alias`;

const FUNCTIONS = `select pg_get_functiondef(oid) from pg_proc
  where pronamespace = ${PUBLIC} and ${notFromExtension("pg_proc.oid")} order by oid`;

/** A sequence is outside the snapshot, so it may be further on than the rows, and never behind. */
const SEQUENCES = `select format(
    'create sequence %I as %s increment %s minvalue %s maxvalue %s start %s cache %s %s',
    sequencename, data_type, increment_by, min_value, max_value, start_value, cache_size,
    case when cycle then 'cycle' end)
  || coalesce(format('; select setval(%L, ', quote_ident(sequencename)) || last_value || ')', '')
  from pg_sequences where schemaname = 'public' order by sequencename`;

const TABLES = `select format('create table %I (%s)', relname, (
    select string_agg(concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
      (select 'collate ' || attcollation::regcollation from pg_type
        where oid = atttypid and typcollation <> attcollation),
      case when attgenerated = '' then 'default ' || pg_get_expr(adbin, adrelid)
        else 'generated always as (' || pg_get_expr(adbin, adrelid) || ') stored' end,
      case when attnotnull then 'not null' end), ', ' order by attnum)
    from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
    where ${COLUMNS}))
  from pg_class where oid in (${OWN_TABLES}) order by relname`;

const SEQUENCE_OWNERS = `select format('alter sequence %I owned by %s.%I', relname, refobjid::regclass, attname)
  from pg_class join pg_depend on objid = pg_class.oid and deptype = 'a'
  join pg_attribute on attrelid = refobjid and attnum = refobjsubid
  where relkind = 'S' and relnamespace = ${PUBLIC} order by relname`;

const constraints = (kinds: string): string =>
  `select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  from pg_constraint where contype in (${kinds}) and conrelid in (${OWN_TABLES}) order by conname`;

const INDEXES = `select pg_get_indexdef(indexrelid) from pg_index
  where indisvalid and indrelid in (${OWN_TABLES})
    and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
  order by indexrelid`;

const VIEWS = `select format('create view %I as %s', relname, pg_get_viewdef(oid)) from pg_class
  where relkind = 'v' and ${OWN} order by oid`;

const TRIGGERS = `select pg_get_triggerdef(oid) from pg_trigger
  where not tgisinternal and tgrelid in (${OWN_TABLES}) order by tgname`;

const DATA_COLUMNS = `select quote_ident(relname) as name, (
    select coalesce(json_agg(json_build_object(
      'name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
    from pg_attribute where ${COLUMNS} and attgenerated = '') as columns
  from pg_class where oid in (${OWN_TABLES}) order by relname`;

/** What the statements above would not bring back. */
const BEYOND_REACH = `select relname::text from pg_class where ${OWN}
    and (relkind not in ('r', 'i', 'S', 'v') or relhassubclass or relrowsecurity
      or exists (select from pg_attribute where ${COLUMNS} and attidentity <> ''))
  union select typname from pg_type
    where typnamespace = ${PUBLIC} and typtype in ('d', 'r') and ${notFromExtension("pg_type.oid")}`;

async function texts(database: Client, ...queries: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const text of queries) {
    found.push(...(await database.query<[string]>({ text, rowMode: "array" })).rows.flat());
  }
  return found;
}

export async function readSchema(database: Client): Promise<Schema> {
  const beyondReach = await texts(database, BEYOND_REACH);
  if (beyondReach.length > 0) {
    throw new Refusal(
      `The database holds ${beyondReach.join(", ")}, which a backup could not restore. Move what is not the shop's to another schema.`,
    );
  }
  const before = [EXTENSIONS, ENUMS, SEARCH_CONFIGURATIONS, SEARCH_MAPPINGS, FUNCTIONS, SEQUENCES];
  const keys = [constraints("'p', 'u', 'c', 'x'"), INDEXES, constraints("'f'")];
  return {
    before: await texts(database, ...before, TABLES, SEQUENCE_OWNERS),
    tables: (await database.query<Schema["tables"][number]>(DATA_COLUMNS)).rows,
    after: await texts(database, ...keys, VIEWS, TRIGGERS),
  };
}

export async function hasTables(database: Client): Promise<boolean> {
  return (await texts(database, `${OWN_TABLES} limit 1`)).length > 0;
}
