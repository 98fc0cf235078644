import type { OwnTracking, Tracking } from "@lbl/domain/tracking/schemas";
import { storeLookup, type StoreQuery } from "../../api/store.ts";

export function trackingPath(reference: string): string {
  return `/store/tracking/${encodeURIComponent(reference)}`;
}

export function trackingQuery(
  reference: string,
  key?: string,
): StoreQuery<{ tracking: Tracking } | null> {
  return storeLookup(trackingPath(reference), { key });
}

export function isOwn(order: Tracking): order is OwnTracking {
  return "customer" in order;
}
