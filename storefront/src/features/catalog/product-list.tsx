import { useSuspenseQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { ListControls } from "./list-controls.tsx";
import { ProductCard } from "./product-card.tsx";
import { type ListChoice, PAGE_SIZE, productListQuery } from "./queries.ts";
import { QuickAdd } from "./quick-add.tsx";

const FIRST_SCREEN = 4;

function Pages({ page, pages }: { page: number; pages: number }): ReactNode {
  const link = (to: number, name: string): ReactNode =>
    to >= 1 && to <= pages ? (
      <Link
        to="."
        search={(search) => ({ ...search, page: to > 1 ? to : undefined })}
        activeOptions={{ explicitUndefined: true }}
        className="button button-plain button-small"
      >
        {name}
      </Link>
    ) : (
      <span />
    );
  return (
    <nav aria-label="Pages" className="mx-auto mt-10 grid max-w-sm grid-cols-3 items-center gap-2">
      {link(page - 1, "Previous")}
      <p className="text-center text-sm font-semibold">{`Page ${page} of ${pages}`}</p>
      {link(page + 1, "Next")}
    </nav>
  );
}

function emptyMessage({ q, category, in_stock }: ListChoice, count: number): string {
  if (count > 0) return "There are no products on this page.";
  if (q) return "No products found matching your search.";
  if (in_stock) return "None of these is in stock just now.";
  return category ? "No products in this category yet." : "No products available at the moment.";
}

export function ProductList(choice: ListChoice): ReactNode {
  const { products, count } = useSuspenseQuery(productListQuery(choice)).data;
  return (
    <>
      <div className="my-3 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <p role="status" className="text-sm text-muted">
          {`${count} ${count === 1 ? "product" : "products"}${choice.q ? ` for “${choice.q}”` : ""}`}
        </p>
        <ListControls {...choice} />
      </div>
      {products.length === 0 ? (
        <EmptyState
          title={emptyMessage(choice, count)}
          actions={
            <>
              <Link to="/products" className="button button-plain">
                Browse All Products
              </Link>
              <Link to="/contact" className="button button-primary">
                Ask us to print it
              </Link>
            </>
          }
        />
      ) : (
        <WhenReady>
          <h2 className="sr-only">Results</h2>
          <ul className="grid grid-cols-2 gap-x-3 gap-y-8 sm:grid-cols-3 sm:gap-x-6 sm:gap-y-10 lg:grid-cols-4">
            {products.map((product, index) => (
              <ProductCard
                key={product.id}
                product={product}
                size="tile"
                priority={index < FIRST_SCREEN}
                action={<QuickAdd product={product} />}
              />
            ))}
          </ul>
          {count > PAGE_SIZE && (
            <Pages page={choice.page ?? 1} pages={Math.ceil(count / PAGE_SIZE)} />
          )}
        </WhenReady>
      )}
    </>
  );
}
