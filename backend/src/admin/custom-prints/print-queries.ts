import type { OwnerCustomPrint } from "@lbl/domain/custom-print/owner-schemas";
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { adminApi, type Query } from "../admin-api";

export const PRINTS = "/admin/shop/custom-prints";

interface PrintPage {
  custom_prints: OwnerCustomPrint[];
  count: number;
  limit: number;
  offset: number;
}

/** The list, narrowed to this print. */
export function printPage(id: number): string {
  return `/custom-prints?q=${id}`;
}

export function usePrints(query: Query): UseQueryResult<PrintPage> {
  return useQuery({
    queryKey: [PRINTS, query],
    queryFn: () => adminApi.get<PrintPage>(PRINTS, query),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function usePrintsRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: [PRINTS] });
}
