import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

export interface Crumb {
  name: string;
  path: string;
}

export const SHOP_TRAIL: Crumb[] = [
  { name: "Home", path: "/" },
  { name: "Products", path: "/products" },
];

export function Breadcrumbs({ trail, current }: { trail: Crumb[]; current: string }): ReactNode {
  return (
    <nav aria-label="Breadcrumb" className="py-3 text-sm text-muted sm:py-5">
      <ol className="flex items-center gap-1.5">
        {trail.map(({ name, path }) => (
          <li key={path} className="flex shrink-0 items-center gap-1.5">
            <Link to={path} activeOptions={{ exact: true }} className="py-2 hover:underline">
              {name}
            </Link>
            <Icon name="next" className="size-3" />
          </li>
        ))}
        <li aria-current="page" className="truncate font-semibold text-ink">
          {current}
        </li>
      </ol>
    </nav>
  );
}
