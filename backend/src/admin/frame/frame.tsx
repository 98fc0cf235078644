// The build puts these in place of Medusa's own layouts: see `launcher/src/build/patch-dashboard.ts`.
import "@fontsource-variable/figtree";
import "./frame.css";
import { Plus } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import type { ComponentType, ReactNode } from "react";
import {
  Link,
  Navigate,
  Outlet,
  useLocation,
  useMatches,
  useNavigation,
  useParams,
} from "react-router-dom";
import { TAP_TARGET } from "../page/tap-target";
import { Menu, Tabs } from "./menu";
import { NEW_ORDER, whereIs } from "./places";
import { ShopMark, useTabTitle } from "./shop-mark";
import { type ThemeChoice, ThemeContext } from "./theme";

/** Where Medusa's login and links lead, and the page that this shop has for it. */
const INSTEAD: Record<string, string> = {
  "/": "/today",
  "/orders": "/shop-orders",
  "/settings": "/more",
};

const GRID = clx(
  "grid h-dvh grid-cols-[minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto] [grid-template-areas:'top''page''menu']",
  "lg:grid-cols-[220px_minmax(0,1fr)] lg:grid-rows-[auto_minmax(0,1fr)] lg:[grid-template-areas:'top_page''menu_page']",
);

interface Props {
  /** These two are Medusa's, for its own pages. The bell has the files that they export. */
  Breadcrumbs: ComponentType;
  Notifications: ComponentType;
  theme: ThemeChoice;
}

export function Frame({ Breadcrumbs, Notifications, theme }: Props): ReactNode {
  const path = useLocation().pathname.replace(/(.)\/$/, "$1");
  const { page, place } = whereIs(path);
  // Only Medusa's routes have a handle, for their breadcrumbs.
  const isMedusas = useMatches().some(({ handle }) => handle);
  const isLoading = useNavigation().state === "loading";
  useTabTitle(useParams().reference ?? page?.label);

  const instead = INSTEAD[path];
  if (instead) return <Navigate to={instead} replace />;
  return (
    <div className={GRID}>
      <header className="flex items-center justify-between gap-3 px-3 py-1 [grid-area:top] max-lg:border-b lg:flex-col lg:items-stretch lg:gap-4 lg:border-e lg:py-4">
        <ShopMark />
        <Button asChild variant="secondary" className={clx(TAP_TARGET, "shrink-0 lg:w-full")}>
          <Link to={NEW_ORDER.to}>
            <Plus aria-hidden /> {NEW_ORDER.label}
          </Link>
        </Button>
      </header>
      <Menu current={place} />
      <main aria-busy={isLoading} className="overflow-y-auto [grid-area:page] aria-busy:opacity-40">
        <div className="mx-auto flex max-w-[1600px] flex-col gap-2 p-3">
          {page?.to === path && page !== NEW_ORDER && <Tabs place={place} current={page} />}
          {isMedusas && page?.to !== path && (
            <div className="flex items-center justify-between px-1">
              <Breadcrumbs />
              <Notifications />
            </div>
          )}
          <ThemeContext value={theme}>
            <Outlet />
          </ThemeContext>
        </div>
      </main>
    </div>
  );
}

export function LoginFrame(): ReactNode {
  // It is also around the password reset, and an address that has no page.
  useTabTitle(useLocation().pathname === "/login" ? "Log in" : undefined);
  return <Outlet />;
}
