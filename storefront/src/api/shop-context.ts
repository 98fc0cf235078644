import type { Shop } from "@lbl/domain/content/shop";
import { createContext, use } from "react";

export const ShopContext = createContext<Shop | null>(null);

/** The shop's settings, on every page. */
export function useShop(): Shop {
  const shop = use(ShopContext);
  if (!shop) throw new Error("useShop is for components inside the layout.");
  return shop;
}
