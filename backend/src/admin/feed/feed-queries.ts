import { urlOf } from "@lbl/domain/api/calls";
import type { FeedReport } from "@lbl/domain/feed/schemas";
import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { ApiError, callAdmin } from "../admin-api";

const KEY = "shop-feed";

export function useFeedReport(): UseQueryResult<FeedReport> {
  return useQuery({
    queryKey: [KEY],
    queryFn: async () => (await callAdmin("GET /admin/shop/feed")).feed,
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
}

export function useFeedRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [KEY] });
}

/** The very file that Google gets. */
export async function fetchFeed(): Promise<string> {
  const answer = await fetch(urlOf("GET /merchant-feed.xml"));
  if (!answer.ok) throw new ApiError(answer.status, {});
  return answer.text();
}
