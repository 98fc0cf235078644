import type { AlertSetUp } from "@lbl/domain/alert/schemas";
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { callAdmin } from "../admin-api";
import { tellFailed } from "../forms/outcome";
import { inspectBrowser, type Obstacle, type Ready } from "./this-browser";

const KEY = ["shop-alerts"];

/** The owner may have been to the browser's settings, or to another device. */
const FRESH = { staleTime: 0, refetchOnWindowFocus: true };

export function useAlertSetUp(): UseQueryResult<AlertSetUp> {
  const queryFn = (): Promise<AlertSetUp> => callAdmin("GET /admin/shop/alerts");
  return useQuery({ queryKey: [...KEY, "devices"], queryFn, ...FRESH });
}

export function useThisBrowser(): UseQueryResult<Obstacle | Ready> {
  return useQuery({ queryKey: [...KEY, "browser"], queryFn: inspectBrowser, ...FRESH });
}

export function useRefreshAlerts(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries({ queryKey: KEY });
}

/** Writes of one name go in turn, so the last of a run of taps is the one that stands. */
export function useAlertsWrite<Values = void>(
  write: (values: Values) => Promise<unknown>,
  failure: string,
): UseMutationResult<unknown, Error, Values> {
  return useMutation({
    mutationFn: write,
    scope: { id: failure },
    networkMode: "always",
    onError: (error) => tellFailed(failure, error),
    onSettled: useRefreshAlerts(),
  });
}
