import { sizesOf } from "@lbl/domain/catalog/offer";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Badge, clx, Table } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { Swatch } from "../colors/swatch";
import { TAP_TARGET } from "../page/tap-target";
import { CountsDrawer, countsOf } from "./counts-drawer";
import { Picture } from "./picture";
import { StarButton } from "./star-button";
import { ActionsCell, CatalogTable, WIDE_ONLY } from "./table";
import { useCatalogChange } from "./use-catalog-change";

function Stock({ product }: { product: OwnerProduct }): ReactNode {
  const [counting, setCounting] = useState<OwnerProduct>();
  const counts = countsOf(product);
  if (counts.length === 0) return <span className="whitespace-nowrap">Made to order</span>;
  const units = counts.reduce((sum, count) => sum + count.units, 0);
  const hasShelf = sizesOf(product).every(({ shelf }) => shelf !== null);
  const words =
    units > 0
      ? `${units} ${hasShelf ? "on the shelf" : "in stock"}`
      : hasShelf
        ? "None on the shelf"
        : "Out of stock";
  return (
    <>
      <button
        type="button"
        aria-label={`${words}: correct the counts of ${product.title}`}
        className={clx(
          TAP_TARGET,
          "whitespace-nowrap underline decoration-dotted underline-offset-4",
          units === 0 ? "text-ui-fg-error" : "text-ui-fg-interactive",
        )}
        onClick={() => setCounting(product)}
      >
        {words}
      </button>
      {counting && <CountsDrawer product={counting} onClose={() => setCounting(undefined)} />}
    </>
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
  const price = (
    <span className="whitespace-nowrap">
      {product.sizes.length > 0 && "From "}
      {formatRand(Math.min(...sizesOf(product).map((size) => size.price)))}
    </span>
  );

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
        </Link>
        <div className="-mt-2 flex flex-wrap items-center gap-x-1 md:hidden">
          {price} · <Stock product={product} />
        </div>
      </Table.Cell>
      <Table.Cell className={WIDE_ONLY}>{price}</Table.Cell>
      <Table.Cell className={WIDE_ONLY}>
        <Stock product={product} />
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
