import { type PaletteColor, USUAL_PALETTE } from "@lbl/domain/values/palette";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { callAdmin } from "../admin-api";

const KEY = ["shop-colors"];

export const paletteQuery = {
  queryKey: KEY,
  queryFn: async (): Promise<PaletteColor[]> => (await callAdmin("GET /admin/shop/colors")).colors,
  // Every swatch asks, and New order must still have them without a signal.
  staleTime: 60_000,
  gcTime: Infinity,
};

/** The usual colours, until the shop has answered. */
export function usePalette(): PaletteColor[] {
  return useQuery(paletteQuery).data ?? USUAL_PALETTE;
}

/** A colour's name is in products, settings and the queue, so everything is read again. */
export function usePaletteRefresh(): () => Promise<void> {
  const client = useQueryClient();
  return () => client.invalidateQueries();
}
