import { DEFAULT_SETTINGS } from "@lbl/domain/platform/settings";
import type { ShopRates } from "@lbl/domain/report/margin";
import { formatRand, VAT_PERCENT } from "@lbl/domain/values/rand";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { PRINTER_SETTING, TextLink } from "./links";

export function useShopRates(): UseQueryResult<ShopRates> {
  return useQuery({
    queryKey: ["shop-rates"],
    async queryFn() {
      const [{ filament }, { settings }] = await Promise.all([
        callAdmin("GET /admin/shop/filament"),
        callAdmin("GET /admin/shop/settings"),
      ]);
      const { printer_cost_per_hour, vat_number } = settings;
      return { spools: filament, printer_cost_per_hour, vat_percent: vat_number ? VAT_PERCENT : 0 };
    },
    staleTime: 0,
  });
}

/** A sentence for beside a profit, for as long as that rests on the rate that the shop came with. */
export function PrinterGuess({ rates }: { rates?: ShopRates }): ReactNode {
  const guess = DEFAULT_SETTINGS.printer_cost_per_hour;
  if (rates?.printer_cost_per_hour !== guess) return null;
  return (
    <>
      The printer’s {formatRand(guess)} an hour is only a guess.{" "}
      <TextLink to={PRINTER_SETTING}>Enter your own</TextLink>.
    </>
  );
}
