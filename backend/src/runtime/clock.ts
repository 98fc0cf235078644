import type { Clock } from "@lbl/domain/order/change";
import { generateEntityId } from "@medusajs/framework/utils";

export function readClock(): Clock {
  return { now: new Date().toISOString(), newId: () => generateEntityId() };
}
