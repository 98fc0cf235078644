import type { Answer } from "@lbl/domain/api/calls";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { callAdmin } from "../admin-api";
import { ORDERS_KEY } from "../orders/order-queries";

export function useParcel(
  reference: string,
): UseQueryResult<Answer<"GET /admin/shop/orders/:reference/booking">> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "parcel", reference],
    queryFn: () => callAdmin("GET /admin/shop/orders/:reference/booking", { reference }),
    staleTime: 0,
  });
}
