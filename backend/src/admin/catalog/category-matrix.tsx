import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Category } from "@lbl/domain/catalog/schemas";
import { Checkbox, Table } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Picture } from "./picture";
import { useCatalogChange } from "./use-catalog-change";

function Pair({ product, category }: { product: OwnerProduct; category: Category }): ReactNode {
  const pair = { id: category.id, product_id: product.id };
  const link = useCatalogChange({
    send: (linked: boolean) =>
      callAdmin(
        `${linked ? "POST" : "DELETE"} /admin/shop/categories/:id/products/:product_id`,
        pair,
      ),
    done: (linked) => [
      "Category updated",
      `Product ${linked ? "added to" : "removed from"} category successfully`,
    ],
    failed: "Failed to update category",
  });
  const linked = link.isPending
    ? link.variables
    : product.categories.some(({ id }) => id === category.id);

  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2 md:justify-center">
      <Checkbox
        aria-label={`${product.title} in ${category.name}`}
        checked={linked}
        onCheckedChange={() => link.isPending || link.mutate(!linked)}
      />
      <span className="wrap-anywhere md:hidden">{category.name}</span>
    </label>
  );
}

/** A grid on a wide screen. On a phone, each product lists the categories under its name. */
export function CategoryMatrix({
  products,
  categories,
}: {
  products: OwnerProduct[];
  categories: Category[];
}): ReactNode {
  return (
    <div className="overflow-x-auto">
      <Table aria-label="Products by category" className="max-md:block">
        <Table.Header className="border-t-0 max-md:hidden">
          <Table.Row>
            <Table.HeaderCell className="sticky left-0 bg-inherit">Product</Table.HeaderCell>
            {categories.map(({ id, name }) => (
              <Table.HeaderCell key={id} className="px-2! text-center">
                {name}
              </Table.HeaderCell>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body className="border-b-0 max-md:block">
          {products.map((product) => (
            <Table.Row key={product.id} className="grid-cols-2 max-md:grid max-md:px-4 max-md:py-2">
              <Table.Cell className="col-span-2 h-auto bg-inherit py-1 max-md:px-0! md:sticky md:left-0">
                <div className="text-ui-fg-base flex min-w-48 items-center gap-3 font-medium wrap-anywhere">
                  <Picture url={product.images[0]?.url} /> {product.title}
                </div>
              </Table.Cell>
              {categories.map((category) => (
                <Table.Cell key={category.id} className="h-auto px-0!">
                  <Pair product={product} category={category} />
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table>
    </div>
  );
}
