import type { Clock } from "@lbl/domain/order/change";
import { generateEntityId } from "@medusajs/framework/utils";

/** Entries of one moment are read back in the order of their ids, which within a millisecond Medusa's do not have. */
export function readClock(): Clock {
  let made = 0;
  function newId(): string {
    const id = generateEntityId();
    return id.slice(0, 10) + String(made++).padStart(4, "0") + id.slice(14);
  }
  return { now: new Date().toISOString(), newId };
}
