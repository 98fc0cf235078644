import type { Tracking } from "@lbl/domain/tracking/schemas";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useLiveQuery } from "../../api/live.ts";
import { queryString } from "../../api/store.ts";
import { trackingPath, trackingQuery } from "./queries.ts";

/** The order as it changes. Its data is null when there is no such order. */
export function useLiveOrder(
  reference: string,
  key?: string,
): UseQueryResult<{ tracking: Tracking } | null> {
  const query = trackingQuery(reference, key);
  const result = useQuery(query);
  useLiveQuery(
    query.queryKey,
    result.data ? `${trackingPath(reference)}/events${queryString({ key })}` : null,
  );
  return result;
}
