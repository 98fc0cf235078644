import { hash } from "node:crypto";
import { connectionTo } from "@lbl/domain/platform/database-connection";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { Client } from "@medusajs/framework/pg";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { environment } from "./environment";

export const poolOf = (container: MedusaContainer): Knex =>
  container.resolve(ContainerRegistrationKeys.PG_CONNECTION);

type Bindings = Record<string, string | number | boolean | string[] | null>;

/**
 * Reads with plain SQL. A statement on Medusa's tables belongs in `medusa/`. Deleted rows are left out
 * of most indexes, so a query must say `deleted_at is null` to use one.
 */
export async function selectRows<Row>(
  container: MedusaContainer,
  sql: string,
  bindings: Bindings = {},
): Promise<Row[]> {
  const result = await poolOf(container).raw<{ rows: Row[] }>(sql, bindings);
  return result.rows;
}

/**
 * For a statement that runs with every order and takes longer to plan than to run. Each connection
 * keeps its plan, so it must name its columns: a migration would change what `*` gives.
 */
export async function selectPrepared<Row>(
  container: MedusaContainer,
  sql: string,
  bindings: Bindings,
): Promise<Row[]> {
  const statement = poolOf(container).raw<{ rows: Row[] }>(sql, bindings);
  return (await statement.options({ name: hash("sha1", sql) })).rows;
}

/** By default it would take two hours to notice a machine that has died holding a lock. */
const NOTICE_A_DEAD_CLIENT =
  "set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3";

/** A connection outside the pool, for state that belongs to one session: locks and LISTEN. */
export async function openConnection(onLost: () => void): Promise<Client> {
  const client = new Client({
    ...connectionTo(environment().DATABASE_URL),
    keepAlive: true,
    // Sooner than PostgreSQL, so that a process which is cut off knows before it loses its lock.
    keepAliveInitialDelayMillis: 5000,
  });
  // A connection that fails also ends, which is where it is dealt with.
  client.on("error", () => undefined).on("end", onLost);
  await client.connect();
  await client.query(NOTICE_A_DEAD_CLIENT);
  return client;
}
