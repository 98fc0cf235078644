import { basketCount } from "@lbl/domain/checkout/basket";
import { formatRand } from "@lbl/domain/values/rand";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useRef, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon } from "../../ui/icon.tsx";
import { Logo } from "../../ui/logo.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { useBasket } from "../basket/basket-store.ts";
import { SearchLink } from "./search-link.tsx";

const LINKS: [name: string, path: string][] = [
  ["Home", "/"],
  ["Products", "/products"],
  ["Services", "/services"],
  ["Featured", "/featured"],
  ["About Us", "/about"],
];

function Banners(): ReactNode {
  const shop = useShop();
  return (
    <div className="text-center text-[0.8125rem] font-semibold">
      <div className="flex flex-wrap">
        {shop.mode === "demo" && (
          <p className="grow bg-sun px-4 py-1.5 md:grow-0">
            Demo shop: no real orders or payments.
          </p>
        )}
        <p className="flex grow items-center justify-center gap-2 bg-ink px-4 py-1.5 text-paper">
          <Icon name="truck" className="size-4 text-sun" />
          Free shipping on orders over {formatRand(shop.free_shipping_from)}
        </p>
      </div>
      {shop.website.announcement && (
        <p className="bg-mint px-4 py-2 text-sm wrap-anywhere text-ink">
          {shop.website.announcement}
        </p>
      )}
      {shop.pause_message && (
        <p className="bg-warn-wash px-4 py-2 text-sm text-warn">
          We are not taking orders right now. {shop.pause_message}
        </p>
      )}
    </div>
  );
}

function CartLink(): ReactNode {
  const count = basketCount(useBasket());
  const label = count === 0 ? "Cart" : `Cart, ${count} ${count === 1 ? "item" : "items"}`;
  return (
    <Link to="/cart" aria-label={label} className="icon-button relative">
      <Icon name="cart" className="size-6" />
      {count > 0 && (
        <span
          key={count}
          className="absolute top-0 right-0 min-w-5 animate-rise rounded-full bg-ember px-1 text-center text-xs leading-5 font-bold text-white"
        >
          {count}
        </span>
      )}
    </Link>
  );
}

export function Header(): ReactNode {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  return (
    // The box is dissolved so that the bar can stick to the page while the banners scroll away.
    <header className="contents">
      <a href="#main" className="button button-bright fixed top-2 left-2 z-50 not-focus:sr-only">
        Skip to content
      </a>
      <Banners />
      <div
        className="sticky top-0 z-30 border-b border-line bg-paper print:static"
        onClick={({ target }) => {
          if (target instanceof Element && target.closest("a")) setOpen(false);
        }}
        onKeyDown={({ key }) => {
          if (key !== "Escape" || !open) return;
          setOpen(false);
          toggle.current?.focus();
        }}
      >
        <div className="wrap flex h-16 items-center gap-1 lg:h-18 lg:gap-3">
          <Link to="/" className="mr-auto min-w-0 rounded-xl">
            <Logo />
          </Link>
          <WhenReady className="order-last -mr-2 shrink-0 lg:hidden">
            <button
              ref={toggle}
              className="icon-button"
              aria-label="Menu"
              aria-expanded={open}
              aria-controls="menu"
              onClick={() => {
                setOpen(!open);
              }}
            >
              <Icon name={open ? "close" : "menu"} className="size-6" />
            </button>
          </WhenReady>
          <nav
            id="menu"
            aria-label="Main"
            className={`inset-x-0 top-full flex-col overflow-y-auto border-line bg-paper max-lg:absolute max-lg:max-h-[75dvh] max-lg:border-y max-lg:p-4 max-lg:shadow-xl lg:flex lg:flex-row lg:items-center lg:gap-1 lg:overflow-visible ${open ? "flex" : "hidden"}`}
          >
            {LINKS.map(([name, path]) => (
              <Link
                key={path}
                to={path}
                className="rounded-xl px-3.5 py-2.5 font-semibold hover:bg-sand aria-[current=page]:text-ember max-lg:font-display max-lg:text-2xl"
              >
                {name}
              </Link>
            ))}
            <Link to="/contact" className="button button-primary max-lg:mt-3 lg:min-h-11 lg:ml-3">
              Request a Print
            </Link>
          </nav>
          <SearchLink />
          <CartLink />
        </div>
      </div>
    </header>
  );
}
