import type { Inbox, InboxMarks } from "@lbl/domain/messages/inbox-schemas";
import {
  keepPreviousData,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { adminApi, type Query } from "../admin-api";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";

const REPLIES = "/admin/shop/replies";

export function useReplies(query: Query): UseQueryResult<Inbox> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "replies", query],
    queryFn: () => adminApi.get<Inbox>(REPLIES, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useMarkReplies(): UseMutationResult<unknown, Error, InboxMarks> {
  return useOrdersWrite((marks: InboxMarks) => adminApi.post(REPLIES, marks), "It was not marked");
}
