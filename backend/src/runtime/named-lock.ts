import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import type { MutexInterface } from "async-mutex";
import { busyIfTimedOut, lockQueue, WAIT_SECONDS } from "./lock-wait";

type LockName =
  | "invoice"
  | "booking"
  | "categories"
  | "codes"
  | "devices"
  | "gallery"
  | "product links"
  | "reviews"
  | "troubles"
  | "webhooks";

/** Callers wait here, and not for the database's lock, where each would hold a pooled connection. */
const queues = new Map<LockName, MutexInterface>();

/**
 * For changes that must take turns among themselves, across all processes, and need not hold up an
 * order as the shop's lock would. The lock ends with the transaction that `work` is given.
 */
export function withNamedLock<Result>(
  container: MedusaContainer,
  name: LockName,
  work: (transaction: Knex.Transaction) => Promise<Result>,
): Promise<Result> {
  const queue = queues.get(name) ?? lockQueue();
  queues.set(name, queue);
  return queue.runExclusive(() =>
    container.resolve(ContainerRegistrationKeys.PG_CONNECTION).transaction(async (transaction) => {
      const take =
        "select set_config('lock_timeout', ?, true), pg_advisory_xact_lock(hashtext(?), 0)";
      await transaction.raw(take, [`${WAIT_SECONDS}s`, name]).catch(busyIfTimedOut);
      return work(transaction);
    }),
  );
}
