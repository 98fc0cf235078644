import { ShopError } from "@lbl/domain/values/shop-error";
import { Mutex, type MutexInterface, withTimeout } from "async-mutex";

/** Nobody waits longer for a lock, in this process or in the database. */
export const WAIT_SECONDS = 30;

const LOCK_NOT_AVAILABLE = "55P03";

export const BUSY = new ShopError(
  "busy",
  "The shop is very busy. Nothing was changed: please try again.",
  { retryAfterSeconds: 5 },
);

export const lockQueue = (): MutexInterface => withTimeout(new Mutex(), WAIT_SECONDS * 1000, BUSY);

export function busyIfTimedOut(error: unknown): never {
  throw error instanceof Error && "code" in error && error.code === LOCK_NOT_AVAILABLE
    ? BUSY
    : error;
}
