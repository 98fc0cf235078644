import type { Message, MessageList } from "@lbl/domain/messages/schemas";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { adminApi, type Query } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";

export const MESSAGES = "/admin/shop/messages";

const WHILE_WAITING_MS = 3000;
const OTHERWISE_MS = 30_000;

export function useMessages(query: Query): UseQueryResult<MessageList> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "messages", query],
    queryFn: () => adminApi.get<MessageList>(MESSAGES, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data?.messages.some(({ state }) => state === "queued") ? WHILE_WAITING_MS : OTHERWISE_MS,
  });
}

type Copy = Message & Record<"text" | "html", string | null>;

export function useMessage(id: string): UseQueryResult<Copy> {
  return useQuery({
    queryKey: ["shop-message", id],
    queryFn: async () => (await adminApi.get<{ message: Copy }>(`${MESSAGES}/${id}`)).message,
    staleTime: 0,
  });
}
