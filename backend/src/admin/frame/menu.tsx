import { ArrowLeft } from "@medusajs/icons";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { type PageLink, type Place, PLACES } from "./places";

const FOCUS = "focus-visible:shadow-borders-focus outline-hidden";

/** A bar along the bottom of a phone, and a column on a wide screen. */
export function Menu({ current }: { current: Place }): ReactNode {
  return (
    <nav
      aria-label="Main"
      className="max-lg:bg-ui-bg-base flex [grid-area:menu] max-lg:border-t lg:flex-col lg:gap-1 lg:border-e lg:px-3"
    >
      {PLACES.map((place) => (
        <Link
          key={place.label}
          to={place.pages[0].to}
          aria-current={place === current}
          className={clx(
            FOCUS,
            "flex items-center rounded-md font-medium",
            "max-lg:h-14 max-lg:flex-auto max-lg:flex-col max-lg:justify-center max-lg:gap-1 max-lg:text-[11px]",
            "lg:hover:bg-ui-bg-subtle-hover lg:gap-2.5 lg:px-2.5 lg:py-2 lg:text-sm",
            place === current
              ? "text-ui-fg-interactive lg:bg-ui-bg-base lg:shadow-elevation-card-rest"
              : "text-ui-fg-subtle",
          )}
        >
          <place.icon aria-hidden viewBox="0 0 15 15" className="size-5 lg:size-4" />
          {place.label}
        </Link>
      ))}
    </nav>
  );
}

const TAB = clx(FOCUS, "flex shrink-0 items-center gap-1 rounded-md px-2.5 text-sm font-medium");

/** The place's other pages, or the way back to More. */
export function Tabs({ place, current }: { place: Place; current: PageLink }): ReactNode {
  const [first] = place.pages;
  if (!place.pages.includes(current)) {
    return (
      <Link to={first.to} className={clx(TAB, "text-ui-fg-subtle h-11 self-start lg:h-8")}>
        <ArrowLeft aria-hidden /> {first.label}
      </Link>
    );
  }
  if (place.pages.length === 1) return null;
  return (
    <nav aria-label={place.label} className="-m-1 flex overflow-x-auto p-1 lg:gap-1">
      {place.pages.map((page) => (
        <Link
          key={page.to}
          to={page.to}
          aria-current={page === current && "page"}
          className={clx(
            TAB,
            "h-11 justify-center max-sm:grow max-sm:px-1.5 lg:h-8",
            page === current
              ? "bg-ui-bg-base shadow-elevation-card-rest"
              : "text-ui-fg-subtle hover:bg-ui-bg-subtle-hover",
          )}
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}
