import { Semaphore, withTimeout } from "async-mutex";
import { BUSY, WAIT_SECONDS } from "./lock-wait";

/**
 * Enough to keep the shop's lock in use, and so few that a payment or the owner, who join no line,
 * find the lock and the database's pool nearly free.
 */
const SERVED_AT_ONCE = 3;

/** Five to ten seconds of work, on two cores. */
const LONGEST_LINE = 64;

const counters = withTimeout(new Semaphore(SERVED_AT_ONCE), WAIT_SECONDS * 1000, BUSY);
let inLine = 0;

export function refuseIfLineIsFull(): void {
  if (inLine >= LONGEST_LINE) throw BUSY;
}

/** Shoppers review and place their orders through here, in order of arrival at this process. */
export async function inShoppersLine<Result>(work: () => Promise<Result>): Promise<Result> {
  refuseIfLineIsFull();
  inLine++;
  try {
    return await counters.runExclusive(work);
  } finally {
    inLine--;
  }
}
