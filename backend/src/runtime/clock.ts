import { AsyncLocalStorage } from "node:async_hooks";
import type { Clock } from "@lbl/domain/order/change";
import { generateEntityId } from "@medusajs/framework/utils";

const givenTime = new AsyncLocalStorage<Date>();

/** What `work` does is dated `time`. It is how a demo's samples come to have a past. */
export function atTime<Result>(time: Date, work: () => Promise<Result>): Promise<Result> {
  return givenTime.run(time, work);
}

/** For whatever an order, an invoice or a quotation is dated by. */
export function currentTime(): Date {
  return givenTime.getStore() ?? new Date();
}

/** Entries of one moment are read back in the order of their ids, which within a millisecond Medusa's do not have. */
export function readClock(): Clock {
  let made = 0;
  function newId(): string {
    const id = generateEntityId();
    return id.slice(0, 10) + String(made++).padStart(4, "0") + id.slice(14);
  }
  return { now: currentTime().toISOString(), newId };
}
