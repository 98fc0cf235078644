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
import { adminApi, type Query } from "../admin-api";

/** Every query that a changed order can outdate has a key that starts with this. */
export const ORDERS_KEY = ["shop-orders"];

const ORDERS = "/admin/shop/orders";

export interface OrderPage {
  orders: OwnerOrder[];
  count: number;
  limit: number;
  offset: number;
}

const orderKey = (reference: string): string[] => [...ORDERS_KEY, "one", reference];

export function orderUrl(reference: string): string {
  return `${ORDERS}/${encodeURIComponent(reference)}`;
}

export function orderPage(reference: string): string {
  return `/shop-orders/${encodeURIComponent(reference)}`;
}

export function useOrders(query: Query): UseQueryResult<OrderPage> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "list", query],
    queryFn: () => adminApi.get<OrderPage>(ORDERS, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useOrder(reference: string): UseQueryResult<OwnerOrder> {
  return useQuery({
    queryKey: orderKey(reference),
    queryFn: async () => (await adminApi.get<{ order: OwnerOrder }>(orderUrl(reference))).order,
    staleTime: 0,
  });
}

/**
 * A write that outdates orders. It stays pending until the page shows its result, and it is never
 * kept for later when the phone is offline. With `failure`, an error is shown under that title.
 */
export function useOrdersWrite<Input, Answer>(
  write: (input: Input) => Promise<Answer>,
  failure?: string,
): UseMutationResult<Answer, Error, Input> {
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
  | "paid"
  | "payment-method"
  | "keep-excess"
  | "refunds"
  | "refunds/check";

export function useOrderAction(
  reference: string,
  action: Action,
  failure?: string,
): UseMutationResult<OwnerOrder, Error, object> {
  return useOrdersWrite(async (body: object) => {
    const url = `${orderUrl(reference)}/${action}`;
    return (await adminApi.post<{ order: OwnerOrder }>(url, body)).order;
  }, failure);
}
