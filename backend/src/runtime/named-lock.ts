import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { Mutex } from "async-mutex";

type LockName = "invoice" | "booking" | "categories" | "gallery" | "product links" | "webhooks";

/** Callers wait here, and not for the database's lock, where each would hold a pooled connection. */
const queues = new Map<LockName, Mutex>();

/**
 * For changes that must take turns among themselves, across all processes, and need not hold up an
 * order as the shop's lock would. The lock ends with the transaction that `work` is given.
 */
export function withNamedLock<Result>(
  container: MedusaContainer,
  name: LockName,
  work: (transaction: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  const queue = queues.get(name) ?? new Mutex();
  queues.set(name, queue);
  return queue.runExclusive(() =>
    container.resolve(ContainerRegistrationKeys.PG_CONNECTION).transaction(async (transaction) => {
      await transaction.raw("select pg_advisory_xact_lock(hashtext(?), 0)", [name]);
      return work(transaction);
    }),
  );
}
