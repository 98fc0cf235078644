import type { Answer, Body, Query } from "@lbl/domain/api/calls";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { toast } from "@medusajs/ui";
import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

/** Every query that a changed order can outdate has a key that starts with this. */
export const ORDERS_KEY = ["shop-orders"];

const orderKey = (reference: string): string[] => [...ORDERS_KEY, "one", reference];

export function orderPage(reference: string): string {
  return `/shop-orders/${encodeURIComponent(reference)}`;
}

export function useOrders(
  query: Query<"GET /admin/shop/orders">,
): UseQueryResult<Answer<"GET /admin/shop/orders">> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "list", query],
    queryFn: () => callAdmin("GET /admin/shop/orders", { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useOrder(reference: string): UseQueryResult<OwnerOrder> {
  return useQuery({
    queryKey: orderKey(reference),
    queryFn: async () =>
      (await callAdmin("GET /admin/shop/orders/:reference", { reference })).order,
    staleTime: 0,
  });
}

/**
 * A write that outdates orders. It stays pending until the page shows its result, and it is never
 * kept for later when the phone is offline. With `failure`, an error is shown under that title.
 */
export function useOrdersWrite<Input, Result>(
  write: (input: Input) => Promise<Result>,
  failure?: string,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: write,
    networkMode: "always",
    onError: (error) => failure && toast.error(failure, { description: error.message }),
    onSettled: (_, error) => {
      const refreshed = client.invalidateQueries({ queryKey: ORDERS_KEY });
      return error ? undefined : refreshed;
    },
  });
}

type Action =
  | "status"
  | "undo"
  | "delivered"
  | "details"
  | "edit"
  | "replacement"
  | "notes"
  | "paid"
  | "payment-method"
  | "keep-excess"
  | "write-off"
  | "goes-out"
  | "refunds"
  | "refunds/check";

type ActionRoute<Which extends Action> = `POST /admin/shop/orders/:reference/${Which}`;
export type ActionBody<Which extends Action> = Body<ActionRoute<Which>>;

export function useOrderAction<Which extends Action>(
  reference: string,
  action: Which,
  failure?: string,
): UseMutationResult<OwnerOrder, Error, ActionBody<Which>> {
  const route: ActionRoute<Action> = `POST /admin/shop/orders/:reference/${action}`;
  return useOrdersWrite<ActionBody<Which>, OwnerOrder>(
    async (body: ActionBody<Action>) => (await callAdmin(route, { reference, body })).order,
    failure,
  );
}
