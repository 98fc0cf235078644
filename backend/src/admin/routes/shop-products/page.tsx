import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { MissedSearches } from "../../catalog/missed-searches";
import { ProductSearch } from "../../catalog/product-search";
import { ProductTable } from "../../catalog/product-table";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";

const ProductsPage = (): ReactNode => (
  <div className="flex flex-col gap-3">
    <Container className="divide-y p-0">
      <PageHeading title="Products">
        <Button asChild size="small" className={TAP_TARGET}>
          <Link to="/shop-products/new">Add product</Link>
        </Button>
      </PageHeading>
      <ProductSearch>{(products) => <ProductTable products={products} />}</ProductSearch>
    </Container>
    <MissedSearches />
  </div>
);

export default ProductsPage;
