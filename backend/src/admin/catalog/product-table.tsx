import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Badge, clx, Table } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { Swatch } from "../forms/choice-chips";
import { Picture } from "./picture";
import { StarButton } from "./star-button";
import { ActionsCell, CatalogTable, WIDE_ONLY } from "./table";
import { useCatalogChange } from "./use-catalog-change";

function Stock({ stock }: Pick<OwnerProduct, "stock">): ReactNode {
  return (
    <span className={clx("whitespace-nowrap", stock === 0 && "text-ui-fg-error")}>
      {stock === null ? "Made to order" : stock === 0 ? "Out of stock" : `${stock} in stock`}
    </span>
  );
}

function ProductRow({ product }: { product: OwnerProduct }): ReactNode {
  const { id, title, colors } = product;
  const navigate = useNavigate();
  const form = { pathname: `/shop-products/${id}`, search: useLocation().search };
  const star = useCatalogChange({
    send: (starred: boolean) =>
      callAdmin("POST /admin/shop/products/:id", { id, body: { starred } }),
    done: (starred) => [starred ? "Product starred" : "Product unstarred", title],
    failed: "Failed to toggle star",
  });
  const deletion = useCatalogChange({
    send: () => callAdmin("DELETE /admin/shop/products/:id", { id }),
    done: () => ["Product deleted", title],
    failed: "Failed to delete product",
  });
  const price = <span className="whitespace-nowrap">{formatRand(product.price)}</span>;

  return (
    <Table.Row className={clx(deletion.isPending && "opacity-40")}>
      <Table.Cell className="w-px">
        <StarButton title={title} saved={product.starred} change={star} />
      </Table.Cell>
      <Table.Cell className="w-px">
        <Picture url={product.images[0]?.url} />
      </Table.Cell>
      <Table.Cell>
        <Link to={form} className="flex min-h-11 flex-col justify-center">
          <span className="text-ui-fg-base font-medium wrap-anywhere">
            {title} {!product.published && <Badge size="2xsmall">Draft</Badge>}
          </span>
          <span className="md:hidden">
            {price} · <Stock stock={product.stock} />
          </span>
        </Link>
      </Table.Cell>
      <Table.Cell className={WIDE_ONLY}>{price}</Table.Cell>
      <Table.Cell className={WIDE_ONLY}>
        <Stock stock={product.stock} />
      </Table.Cell>
      <Table.Cell className={WIDE_ONLY}>
        {product.categories.map(({ name }) => name).join(", ") || "None"}
      </Table.Cell>
      <Table.Cell className={WIDE_ONLY}>
        <div
          role="img"
          aria-label={colors.join(", ") || "None"}
          className="flex max-w-40 flex-wrap gap-1"
        >
          {colors.map((color) => (
            <Swatch key={color} color={color} />
          ))}
        </div>
      </Table.Cell>
      <ActionsCell
        name={title}
        question="It leaves the shop at once. Orders that hold it are not affected."
        editClassName={WIDE_ONLY}
        onEdit={() => void navigate(form)}
        onDelete={() => deletion.mutate()}
      />
    </Table.Row>
  );
}

export function ProductTable({ products }: { products: OwnerProduct[] }): ReactNode {
  return (
    <CatalogTable
      label="Products"
      columns={[
        ["Star"],
        ["Image"],
        ["Name"],
        ["Price", WIDE_ONLY],
        ["Stock", WIDE_ONLY],
        ["Category", WIDE_ONLY],
        ["Colours", WIDE_ONLY],
        ["Actions", "text-right"],
      ]}
    >
      {products.map((product) => (
        <ProductRow key={product.id} product={product} />
      ))}
    </CatalogTable>
  );
}
