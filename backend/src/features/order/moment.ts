import type { Moment } from "@lbl/domain/order/change";
import { generateEntityId } from "@medusajs/framework/utils";

export function thisMoment(): Moment {
  return { now: new Date().toISOString(), newId: () => generateEntityId() };
}
