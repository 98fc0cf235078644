import type { OwnTracking, Tracking } from "@lbl/domain/tracking/schemas";
import { type StoreLookup, storeLookup } from "../../api/store.ts";

export function trackingQuery(
  reference: string,
  key?: string,
): StoreLookup<"GET /store/tracking/:reference"> {
  return storeLookup("GET /store/tracking/:reference", { reference, query: { key } });
}

export function isOwn(order: Tracking): order is OwnTracking {
  return "customer" in order;
}
