import type { OwnerQuote, QuoteList } from "@lbl/domain/quote/owner-schemas";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { adminApi, type Query } from "../admin-api";
import { useOnce } from "../forms/use-once";
import { ORDERS_KEY } from "../orders/order-queries";

export const QUOTES = "/admin/shop/quotes";

/** Under the orders' key, so that a payment refreshes them. */
const QUOTES_KEY = [...ORDERS_KEY, "quotes"];

/** A new request changes no order, so lists look for one now and then. */
const REFRESH_MS = 60_000;

export function useQuotes(query: Query): UseQueryResult<QuoteList> {
  return useQuery({
    queryKey: [...QUOTES_KEY, query],
    queryFn: () => adminApi.get<QuoteList>(QUOTES, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
}

const pathOf = (id: string): string => `${QUOTES}/${encodeURIComponent(id)}`;

export function useQuote(id: string): UseQueryResult<OwnerQuote> {
  return useQuery({
    queryKey: [...QUOTES_KEY, id],
    queryFn: async () => (await adminApi.get<{ quote: OwnerQuote }>(pathOf(id))).quote,
    staleTime: 0,
  });
}

export function useAnswer(
  { id }: OwnerQuote,
  how: "price" | "decline",
): { answer: (body: object) => Promise<OwnerQuote>; recorded?: { message: string } } {
  const client = useQueryClient();
  const { recorded, send } = useOnce<{ quote: OwnerQuote }>();
  const queryKey = [...QUOTES_KEY, id];
  async function answer(body: object): Promise<OwnerQuote> {
    const { quote } = await send((request_id) =>
      adminApi.post(`${pathOf(id)}/${how}`, { ...body, request_id }),
    ).catch((error: unknown) => {
      void client.invalidateQueries({ queryKey });
      throw error;
    });
    client.setQueryData(queryKey, quote);
    return quote;
  }
  return { answer, recorded };
}
