import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { ChevronRight } from "@medusajs/icons";
import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { useProduct } from "../../catalog/catalog-queries";
import { Picture } from "../../catalog/picture";
import { ProductBundles } from "../../catalog/product-bundles";
import { ProductSearch } from "../../catalog/product-search";
import { Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";

function ProductChoice({ product }: { product: OwnerProduct }): ReactNode {
  const bundles = product.bundles.map(({ title }) => title).join(", ");
  return (
    <Link
      to={`?product=${product.id}`}
      className="txt-compact-small hover:bg-ui-bg-base-hover flex items-center gap-3 px-4 py-2 md:px-6"
    >
      <Picture url={product.images[0]?.url} />
      <span className="flex grow flex-col wrap-anywhere">
        <span className="font-medium">{product.title}</span>
        <span className="text-ui-fg-subtle">
          {formatRand(product.price)} · {bundles || "No variants"}
        </span>
      </span>
      <ChevronRight aria-hidden className="text-ui-fg-muted shrink-0" />
    </Link>
  );
}

function ChosenProduct({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useProduct(id)}>
      {(product) => (
        <ProductBundles product={product}>
          <Button asChild variant="secondary" size="small" className={TAP_TARGET}>
            <Link to="/product-variants">Another product</Link>
          </Button>
        </ProductBundles>
      )}
    </Loaded>
  );
}

const ProductVariantsPage = (): ReactNode => {
  const id = useSearchParams()[0].get("product");
  return (
    <Container className="divide-y p-0">
      <PageHeading title="Product variants" hint={!id && "Select a product to see its bundles."} />
      {id ? (
        <ChosenProduct id={id} />
      ) : (
        <ProductSearch>
          {(products) =>
            products.map((product) => <ProductChoice key={product.id} product={product} />)
          }
        </ProductSearch>
      )}
    </Container>
  );
};

export default ProductVariantsPage;
