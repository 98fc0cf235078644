import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useListParams } from "../page/list-params";
import { Empty, Loaded } from "../page/loaded";
import { Pager } from "../page/pager";
import { SearchBox } from "../page/search-box";
import { PAGE_SIZE, useProducts } from "./catalog-queries";

/** A search box and pages of products, each page shown by `children`. */
export function ProductSearch({
  children,
}: {
  children: (products: OwnerProduct[]) => ReactNode;
}): ReactNode {
  const [params, change] = useListParams();
  const q = params.get("q") ?? "";
  const offset = Number(params.get("offset")) || 0;
  const query = useProducts(q, offset);

  return (
    <>
      <div className="px-4 py-3 md:px-6 md:*:max-w-80">
        <SearchBox label="Search products" value={q} onSearch={(text) => change({ q: text })} />
      </div>
      {query.isPending ? (
        <Text role="status" size="small" className="text-ui-fg-subtle py-12 text-center">
          Loading products...
        </Text>
      ) : (
        <Loaded query={query}>
          {({ products, count }) => (
            <>
              {products.length > 0 ? (
                children(products)
              ) : (
                <Empty title="No products found" hint={q && "Try fewer words."} />
              )}
              {count > 0 && (
                <Pager
                  count={count}
                  limit={PAGE_SIZE}
                  offset={offset}
                  onPage={(to) => change({ offset: String(to) })}
                />
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
