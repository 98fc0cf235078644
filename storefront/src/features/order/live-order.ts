import type { Answer } from "@lbl/domain/api/calls";
import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { useStoreEvents } from "../../api/live.ts";
import { trackingQuery } from "./queries.ts";

/** The order as it changes. Its data is null when there is no such order. */
export function useLiveOrder(
  reference: string,
  key?: string,
): UseQueryResult<Answer<"GET /store/tracking/:reference"> | null> {
  const query = trackingQuery(reference, key);
  const result = useQuery(query);
  const client = useQueryClient();
  const { queryKey } = query;
  const parts = result.data ? { reference, query: { key } } : null;
  useStoreEvents("GET /store/tracking/:reference/events", parts, {
    onEvent: (data) => client.setQueryData(queryKey, data),
    onBreak: () => void client.invalidateQueries({ queryKey }),
  });
  return result;
}
