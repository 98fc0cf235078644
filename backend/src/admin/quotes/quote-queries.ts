import type { EstimatorSettings } from "@lbl/domain/mesh/settings";
import type { Answer, Body, Query } from "@lbl/domain/api/calls";
import type { QuotationDraft } from "@lbl/domain/quotation/owner-schemas";
import type { OwnerQuote, QuoteList } from "@lbl/domain/quote/owner-schemas";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";
import { useOnce } from "../forms/use-once";
import { ORDERS_KEY } from "../orders/order-queries";

/** Under the orders' key, so that a payment refreshes them. */
const QUOTES_KEY = [...ORDERS_KEY, "quotes"];

/** A new request changes no order, so lists look for one now and then. */
const REFRESH_MS = 60_000;

export function useQuotes(query: Query<"GET /admin/shop/quotes">): UseQueryResult<QuoteList> {
  return useQuery({
    queryKey: [...QUOTES_KEY, query],
    queryFn: () => callAdmin("GET /admin/shop/quotes", { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
}

export function useQuote(id: string): UseQueryResult<OwnerQuote> {
  return useQuery({
    queryKey: [...QUOTES_KEY, id],
    queryFn: async () => (await callAdmin("GET /admin/shop/quotes/:id", { id })).quote,
    staleTime: 0,
  });
}

type How = "price" | "decline";
type AnswerRoute<Which extends How> = `POST /admin/shop/quotes/:id/${Which}`;

export function useAnswer<Which extends How>(
  { id }: OwnerQuote,
  how: Which,
): {
  answer: (body: Body<AnswerRoute<Which>>) => Promise<OwnerQuote>;
  recorded?: { message: string };
} {
  const client = useQueryClient();
  const { recorded, send } = useOnce<Answer<AnswerRoute<How>>>();
  const queryKey = [...QUOTES_KEY, id];
  const route: AnswerRoute<How> = `POST /admin/shop/quotes/:id/${how}`;
  async function answer(body: Body<AnswerRoute<How>>): Promise<OwnerQuote> {
    const { quote } = await send((request_id) =>
      callAdmin(route, { id, body: { ...body, request_id } }),
    ).catch((error: unknown) => {
      void client.invalidateQueries({ queryKey });
      throw error;
    });
    client.setQueryData(queryKey, quote);
    return quote;
  }
  return { answer, recorded };
}

/** Read once, as a form starts from it. */
export function useQuotationStart(
  id: string,
): UseQueryResult<{ quote: OwnerQuote; draft: QuotationDraft; materials: string[] }> {
  return useQuery({
    queryKey: ["quotation-start", id],
    queryFn: async () => {
      const [{ quote }, { draft }, { estimator }] = await Promise.all([
        callAdmin("GET /admin/shop/quotes/:id", { id }),
        callAdmin("GET /admin/shop/quotes/:id/quotation", { id }),
        callAdmin("GET /admin/shop/estimator"),
      ]);
      return { quote, draft, materials: estimator.materials.map(({ name }) => name) };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
}

type Offer = Body<"POST /admin/shop/quotes/:id/quotation">;

export function useSendQuotation({ id }: OwnerQuote): {
  send: (body: Offer) => Promise<OwnerQuote>;
  recorded?: { message: string };
} {
  const client = useQueryClient();
  const once = useOnce<OwnerQuote>();
  const send = (body: Offer): Promise<OwnerQuote> =>
    once.send(async (request_id) => {
      await callAdmin("POST /admin/shop/quotes/:id/quotation", {
        id,
        body: { ...body, request_id },
      });
      const { quote } = await callAdmin("GET /admin/shop/quotes/:id", { id });
      client.setQueryData([...QUOTES_KEY, id], quote);
      return quote;
    });
  return { send, recorded: once.recorded };
}

export function useEstimator(): UseQueryResult<EstimatorSettings> {
  return useQuery({
    queryKey: ["estimator"],
    queryFn: async () => (await callAdmin("GET /admin/shop/estimator")).estimator,
    // Its form must never open on an old copy.
    gcTime: 0,
  });
}
