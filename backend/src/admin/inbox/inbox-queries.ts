import type { Query } from "@lbl/domain/api/calls";
import type { Inbox, RepliesDone } from "@lbl/domain/messages/inbox-schemas";
import {
  keepPreviousData,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";

export function useReplies(query: Query<"GET /admin/shop/replies">): UseQueryResult<Inbox> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "replies", query],
    queryFn: () => callAdmin("GET /admin/shop/replies", { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useMarkReplies(): UseMutationResult<unknown, Error, RepliesDone> {
  return useOrdersWrite(
    (body: RepliesDone) => callAdmin("POST /admin/shop/replies", { body }),
    "It was not marked",
  );
}
