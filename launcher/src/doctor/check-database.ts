import type { Client } from "pg";
import type { BackupRecord } from "../../../domain/src/platform/backups.ts";
import { readBackupRecord } from "../backup/record.ts";
import { dataFolder, requireUsable } from "../data-folder.ts";
import { withConnection } from "../database/connection.ts";
import { withDatabase } from "../database/database.ts";
import { findPostgres, OLDEST_MAJOR } from "../database/find-postgres.ts";
import { isBehindTransactionPooler, POOLER_ADVICE } from "../database/pooler.ts";
import { hasShop, withShop } from "../database/shop-database.ts";
import type { Settings } from "../settings.ts";
import { fine, problem, type Finding } from "./finding.ts";

/** What the other checks need from the database. Both are missing until the shop has started once. */
export interface Facts {
  backups?: BackupRecord;
  publishableKeys?: string[];
}

interface Server {
  major: number;
  can_create: boolean;
  has_extensions: boolean;
  is_set_up: boolean;
}

const SERVER = `select current_setting('server_version_num')::int / 10000 as major,
  has_schema_privilege('public', 'create') as can_create,
  (select count(*) = 2 from pg_available_extensions
    where name in ('pg_trgm', 'unaccent')) as has_extensions,
  to_regclass('shop_setting') is not null and to_regclass('api_key') is not null as is_set_up`;

function judge({ major, can_create, has_extensions, is_set_up }: Server): Finding {
  if (major < OLDEST_MAJOR) {
    return problem(`PostgreSQL ${major} is too old. Use ${OLDEST_MAJOR} or later.`);
  }
  if (!can_create) return problem("Its user cannot make tables. Make it the database's owner.");
  if (!has_extensions) {
    return problem("It lacks pg_trgm or unaccent. Install PostgreSQL's contrib package.");
  }
  return fine(`PostgreSQL ${major} answers${is_set_up ? "" : ", and the first start fills it"}.`);
}

async function publishableKeys(database: Client): Promise<string[]> {
  const { rows } = await database.query<{ token: string }>(
    "select token from api_key where type = 'publishable'",
  );
  return rows.map(({ token }) => token);
}

function inspect(databaseUrl: string, facts: Facts): Promise<Finding[]> {
  return withConnection(databaseUrl, async (database) => {
    const { rows } = await database.query<Server>(SERVER);
    if (rows[0]?.is_set_up) {
      facts.backups = await readBackupRecord(databaseUrl);
      facts.publishableKeys = await publishableKeys(database);
    }
    const isPooled = await isBehindTransactionPooler(databaseUrl);
    return [...rows.map(judge), ...(isPooled ? [problem(POOLER_ADVICE)] : [])];
  });
}

/** Fills in `facts` on the way. It makes no shop where there is none. */
export async function checkDatabase(settings: Settings, facts: Facts): Promise<Finding[]> {
  requireUsable(settings);
  if (settings.DATABASE_URL) {
    return withDatabase(settings, dataFolder(settings.DATA_DIR), (url) => inspect(url, facts));
  }
  if (hasShop(settings)) return withShop(settings, (shop) => inspect(shop.databaseUrl, facts));
  return [fine(`The first start makes it, with the PostgreSQL in ${await findPostgres()}.`)];
}
