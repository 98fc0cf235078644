import type { Answer, Query } from "@lbl/domain/api/calls";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

const KEY = "shop-custom-prints";

/** The list, narrowed to this print. */
export function printPage(id: number): string {
  return `/custom-prints?q=${id}`;
}

export function usePrints(
  query: Query<"GET /admin/shop/custom-prints">,
): UseQueryResult<Answer<"GET /admin/shop/custom-prints">> {
  return useQuery({
    queryKey: [KEY, query],
    queryFn: () => callAdmin("GET /admin/shop/custom-prints", { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function usePrintsRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [KEY] });
}
