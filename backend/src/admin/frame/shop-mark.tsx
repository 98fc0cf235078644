import type { Shop } from "@lbl/domain/content/shop";
import { picturePath } from "@lbl/domain/catalog/picture-path";
import { clx } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { readShop } from "../admin-api";
import { storedName } from "../catalog/picture";

/** Invalidate it when the name or the logo changes. */
export const SHOP_KEY = ["shop-mark"];

const NO_LOGO = "/favicon.svg";

function markOf(shop: Shop | undefined): { name: string; logo: string } {
  const stored = storedName(shop?.website.logo);
  return { name: shop?.name ?? "", logo: stored ? picturePath(stored, "logo.png") : NO_LOGO };
}

/** From the shop's public facts, since the login page shows them too. */
function useShopMark(): { name: string; logo: string } {
  return markOf(useQuery({ queryKey: SHOP_KEY, queryFn: readShop }).data);
}

/** Gives the browser's tab the page's and the shop's names, and the logo. */
export function useTabTitle(page: string | undefined): void {
  const { name, logo } = useShopMark();
  useEffect(() => {
    document.title = [page, name].filter(Boolean).join(" · ");
    document.querySelector("link[rel=icon]")?.setAttribute("href", logo);
  }, [page, name, logo]);
}

export function ShopMark({ large }: { large?: boolean }): ReactNode {
  const { name, logo } = useShopMark();
  return (
    <span
      className={clx(
        "flex min-w-0 items-center gap-2 font-semibold",
        large ? "mb-4 min-h-24 flex-col text-center text-lg" : "text-sm",
      )}
    >
      {name && (
        <img
          src={logo}
          alt=""
          // A dark logo would vanish on the dark theme.
          className={clx(
            "shrink-0 rounded-md bg-white object-contain",
            large ? "h-14 max-w-56" : "h-7 max-w-16",
          )}
        />
      )}
      <span className={large ? "wrap-anywhere" : "truncate"}>{name}</span>
    </span>
  );
}

export const LoginMark = (): ReactNode => <ShopMark large />;
