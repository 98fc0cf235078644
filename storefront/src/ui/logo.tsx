import { ownPictureName, picturePath } from "@lbl/domain/catalog/picture-path";
import type { Shop } from "@lbl/domain/content/shop";
import type { ReactNode } from "react";
import { useShop } from "../api/shop-context.ts";

export function ownLogo({ website, public_url }: Shop): string | undefined {
  const name = ownPictureName(website.logo, public_url);
  return name ? picturePath(name, "logo.png") : undefined;
}

/** The owner's own, or else an L printed in four layers. `public/favicon.svg` is the same drawing. */
export function Logo(): ReactNode {
  const shop = useShop();
  const own = ownLogo(shop);
  return (
    <span className="flex items-center gap-2.5 font-display text-lg leading-none font-extrabold tracking-tight sm:text-xl">
      {own ? (
        <img
          src={own}
          alt=""
          width={36}
          height={36}
          className="h-9 w-auto max-w-20 shrink-0 rounded-lg object-contain sm:max-w-28"
        />
      ) : (
        <svg
          viewBox="0 0 40 40"
          className="size-9 shrink-0"
          strokeWidth={5}
          strokeLinecap="round"
          aria-hidden
        >
          <rect width={40} height={40} rx={11} className="fill-plate-light" />
          <path d="M11.5 11h4" className="stroke-paper" />
          <path d="M11.5 17h4" className="stroke-mint" />
          <path d="M11.5 23h4" className="stroke-sun" />
          <path d="M11.5 29h17" className="stroke-flame" />
        </svg>
      )}
      <span className="line-clamp-2 py-0.5">{shop.name}</span>
    </span>
  );
}
