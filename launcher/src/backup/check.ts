import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "pg";
import type { Findings } from "../../../domain/src/platform/backups.ts";
import { Refusal } from "../../bootstrap/report.mjs";
import { withConnection } from "../database/connection.ts";
import type { OpenShop } from "../database/shop-database.ts";
import { requireWhole, unpack } from "./archive.ts";
import { loadDatabase, readRowsThrough } from "./dump.ts";
import { workFolderOf } from "./make-backup.ts";
import { fetchCopy, type Copy, type OffSite } from "./off-site.ts";
import { databaseBytes, requireRoom } from "./room.ts";
import { inWorkFolder } from "./work-folder.ts";

interface Scratch {
  /** Its own for each shop on one server, and the same at every check. */
  name: string;
  is_allowed: boolean;
}

const SCRATCH = `select 'lbl_shop_backup_check_' || pg_database.oid as name,
    rolcreatedb or rolsuper as is_allowed
  from pg_database, pg_roles where datname = current_database() and rolname = current_user`;

async function scratchOf(database: Client): Promise<Scratch> {
  const [scratch] = (await database.query<Scratch>(SCRATCH)).rows;
  if (!scratch) throw new Error("the database does not list itself");
  return scratch;
}

/** Also for the one that a crash left, which takes room and holds buyers' details. */
export function dropScratch(databaseUrl: string): Promise<void> {
  return withConnection(databaseUrl, async (database) => {
    await database.query(
      `drop database if exists ${(await scratchOf(database)).name} with (force)`,
    );
  });
}

export async function countOrders(database: Client): Promise<number> {
  const { rows } = await database.query<{ count: number }>(
    "select count(*)::int from shop_order where placement = 'placed'",
  );
  return rows[0]?.count ?? 0;
}

/** Loading builds every key, index and constraint again. Gives the number of orders. */
async function restoreToScratch(
  databaseUrl: string,
  name: string,
  load: (scratch: Client) => Promise<void>,
): Promise<number> {
  const url = Object.assign(new URL(databaseUrl), { pathname: name }).href;
  try {
    await withConnection(databaseUrl, (database) =>
      database.query(`create database ${name} template template0 encoding 'UTF8'`),
    );
    return await withConnection(url, async (scratch) => {
      await load(scratch);
      return countOrders(scratch);
    });
  } finally {
    await dropScratch(databaseUrl);
  }
}

export interface Candidate {
  archive: string;
  /** If it has one, that is what a lost server would leave, and so what is checked. */
  sent: { offSite: OffSite; copy: Copy } | null;
  /** How many the shop had just before the backup. A placed order is never deleted. */
  orders: number;
}

/** Restores a backup as `lbl-shop restore` would, but only counts the files. Keeps nothing. */
export function checkBackup(shop: OpenShop, candidate: Candidate): Promise<Findings> {
  const { databaseUrl } = shop;
  const { archive, sent } = candidate;
  return inWorkFolder(workFolderOf(shop), async (folder) => {
    const { name, is_allowed } = await withConnection(databaseUrl, scratchOf);
    const size = await withConnection(databaseUrl, databaseBytes);
    // The scratch database is written twice: to PostgreSQL's log, and to its tables.
    const scratchBytes = is_allowed ? 2 * size : 0;
    const fetched = join(folder, "fetched.tar.gz");
    requireRoom({ folder, bytes: size + Math.max(sent?.copy.bytes ?? 0, scratchBytes) });
    if (sent) await fetchCopy(sent.offSite, sent.copy, fetched);

    const source = sent ? { path: fetched, title: sent.copy.key } : { path: archive };
    await requireWhole(source);
    const { rows, files } = await unpack(source, folder, { withFiles: false });
    rmSync(fetched, { force: true });
    const found = { off_site: sent !== null, files };
    if (!is_allowed) {
      await readRowsThrough(folder, rows);
      return { ...found, orders: null };
    }

    requireRoom({ folder, bytes: scratchBytes });
    const orders = await restoreToScratch(databaseUrl, name, (scratch) =>
      loadDatabase(scratch, folder, rows),
    );
    if (orders < candidate.orders) {
      throw new Refusal(`It restored ${orders} of the shop's ${candidate.orders} orders.`);
    }
    return { ...found, orders };
  });
}
