import type { Answer, Query } from "@lbl/domain/api/calls";
import type { MessageList } from "@lbl/domain/messages/schemas";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";

const WHILE_WAITING_MS = 3000;
const OTHERWISE_MS = 30_000;

export function useMessages(query: Query<"GET /admin/shop/messages">): UseQueryResult<MessageList> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "messages", query],
    queryFn: () => callAdmin("GET /admin/shop/messages", { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data?.messages.some(({ state }) => state === "queued") ? WHILE_WAITING_MS : OTHERWISE_MS,
  });
}

type Copy = Answer<"GET /admin/shop/messages/:id">["message"];

export function useMessage(id: string): UseQueryResult<Copy> {
  return useQuery({
    queryKey: ["shop-message", id],
    queryFn: async () => (await callAdmin("GET /admin/shop/messages/:id", { id })).message,
    staleTime: 0,
  });
}
