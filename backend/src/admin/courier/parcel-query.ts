import type { Parcel } from "@lbl/domain/delivery/courier-schemas";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { adminApi } from "../admin-api";
import { ORDERS_KEY, orderUrl } from "../orders/order-queries";

export function useParcel(reference: string): UseQueryResult<{ parcel: Parcel }> {
  return useQuery({
    queryKey: [...ORDERS_KEY, "parcel", reference],
    queryFn: () => adminApi.get<{ parcel: Parcel }>(`${orderUrl(reference)}/booking`),
    staleTime: 0,
  });
}
