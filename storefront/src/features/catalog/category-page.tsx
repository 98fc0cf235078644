import type { Category } from "@lbl/domain/catalog/schemas";
import { basketCount } from "@lbl/domain/checkout/basket";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Breadcrumbs, SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useBasket } from "../basket/basket-store.ts";
import { ProductList } from "./product-list.tsx";
import type { ListChoice } from "./queries.ts";
import { SearchBox } from "./search-box.tsx";

export function CategoryPage(props: { category: Category; choice: ListChoice }): ReactNode {
  const { category, choice } = props;
  const count = basketCount(useBasket());
  return (
    <div className="wrap">
      <Breadcrumbs trail={SHOP_TRAIL} current={category.name} />
      <div className="flex flex-wrap items-end justify-between gap-4">
        <h1 className="min-w-0 text-title">{category.name}</h1>
        <div className="flex items-center gap-3 max-sm:w-full">
          <SearchBox key={category.id} q={choice.q} />
          <Link
            to="/cart"
            className="flex min-h-12 shrink-0 items-center gap-2 rounded-full bg-sand px-4 font-semibold hover:bg-line"
          >
            <Icon name="cart" />
            {`Cart (${count})`}
          </Link>
        </div>
      </div>
      <ProductList {...choice} category={category.handle} />
    </div>
  );
}

export function UnknownCategory({ slug }: { slug: string }): ReactNode {
  const title = slug.replaceAll("-", " ").replace(/(?<!\S)\p{L}/gu, (first) => first.toUpperCase());
  return (
    <EmptyState
      level={1}
      title={title}
      actions={
        <Link to="/products" className="button button-primary">
          Browse All Products
        </Link>
      }
    >
      <p>No products in this category yet.</p>
    </EmptyState>
  );
}
