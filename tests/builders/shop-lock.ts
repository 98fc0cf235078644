import pg from "pg";
import type { Api } from "./client.ts";

/** Holds the shop's lock during `work`, as a slow order on another server would. */
export async function whileLocked<Result>(api: Api, work: () => Promise<Result>) {
  const holder = new pg.Client(api.shop.databaseUrl);
  await holder.connect();
  try {
    await holder.query("select pg_advisory_lock($1)", [0x4c424c]);
    return await work();
  } finally {
    await holder.end();
  }
}
