import { logger } from "@medusajs/framework/logger";
import type { Client } from "@medusajs/framework/pg";
import { openConnection } from "./database";
import { busyIfTimedOut, lockQueue, WAIT_SECONDS } from "./lock-wait";

/** Any number that no other program on this database uses: "LBL" in ASCII. */
const LOCK_ID = 0x4c424c;

/** Queues this process's callers in order, so that they need one connection between them. */
const queue = lockQueue();

let connection: Client | undefined;
let isHeld = false;

/**
 * Another process may now take the lock and undo the half-made work, which cannot be called off.
 * So this one ends as in a crash: the launcher starts it again, and start-up repairs the rest.
 */
function onConnectionLost(): void {
  connection = undefined;
  if (!isHeld) return;
  logger.error("The database went away in the middle of a change, so the backend starts afresh.");
  process.exit(1);
}

async function acquire(): Promise<Client> {
  if (!connection) {
    const opened = await openConnection(onConnectionLost);
    await opened.query(`set lock_timeout = '${WAIT_SECONDS}s'`);
    connection = opened;
  }
  const holder = connection;
  await holder.query("select pg_advisory_lock($1)", [LOCK_ID]).catch(busyIfTimedOut);
  return holder;
}

/**
 * Every write to stock, receipts or an order's state runs in here, one at a time across all
 * processes. The lock dies with its connection, so a crash cannot leave it held, as it does
 * Medusa's own PostgreSQL lock. It is not re-entrant, and `work` must make no outside call.
 */
export function withShopLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return queue.runExclusive(async () => {
    const holder = await acquire();
    isHeld = true;
    try {
      return await work();
    } finally {
      isHeld = false;
      await holder.query("select pg_advisory_unlock($1)", [LOCK_ID]).catch(() => holder.end());
    }
  });
}
