import type { Counter } from "@lbl/domain/counter/schemas";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

/** Read when a page opens and then left alone, so that no picture moves under the owner's thumb. */
export function useCounter(): UseQueryResult<Counter> {
  return useQuery({
    queryKey: ["shop-counter"],
    queryFn: () => callAdmin("GET /admin/shop/counter"),
    staleTime: 0,
    // The last answer must still be there when the page is opened again without a signal.
    gcTime: Infinity,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}
