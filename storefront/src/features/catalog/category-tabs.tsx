import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef } from "react";
import { categoriesQuery, type ListChoice } from "./queries.ts";

export function CategoryTabs({ q, category, sort, in_stock }: ListChoice): ReactNode {
  const { categories } = useSuspenseQuery(categoriesQuery).data;
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>("[aria-current]");
    if (chosen) row.current?.scrollTo({ left: chosen.offsetLeft - 64, behavior: "smooth" });
  }, [category]);

  return (
    <nav
      ref={row}
      aria-label="Categories"
      className="relative -mx-4 mt-4 flex gap-2 overflow-x-auto px-4 py-1.5 [scrollbar-width:none] sm:flex-wrap"
    >
      {[{ name: "All Products", handle: undefined }, ...categories].map(({ name, handle }) => (
        <Link
          key={handle ?? ""}
          to="/products"
          search={{ q, category: handle, sort, in_stock }}
          activeOptions={{ explicitUndefined: true }}
          resetScroll={false}
          className="shrink-0 rounded-full bg-sand px-4 py-2.5 font-semibold hover:bg-line aria-[current=page]:bg-plate aria-[current=page]:text-paper"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
