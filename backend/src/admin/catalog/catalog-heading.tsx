import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router-dom";
import { useOpeningScroll } from "../page/opening-scroll";
import { PageHeading } from "../page/page-heading";
import { TAP_TARGET } from "../page/tap-target";

const PAGES = [
  ["/shop-products", "Products"],
  ["/product-variants", "Variants"],
  ["/shop-categories", "Categories"],
  ["/product-categories", "Matrix"],
] as const;

/** A catalogue page's heading, with links to the other three. */
export function CatalogHeading(props: Parameters<typeof PageHeading>[0]): ReactNode {
  const { pathname } = useLocation();
  useOpeningScroll();
  return (
    <div>
      <PageHeading {...props} />
      <nav aria-label="Catalogue" className="flex gap-1 overflow-x-auto px-4 pt-1 pb-3 md:px-6">
        {PAGES.map(([path, label]) => (
          <Button
            key={path}
            asChild
            size="small"
            variant={path === pathname ? "secondary" : "transparent"}
            className={clx(TAP_TARGET, "shrink-0 max-sm:grow")}
          >
            <Link to={path} aria-current={path === pathname ? "page" : undefined}>
              {label}
            </Link>
          </Button>
        ))}
      </nav>
    </div>
  );
}
