import { defineRouteConfig } from "@medusajs/admin-sdk";
import { Tag } from "@medusajs/icons";
import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { CatalogHeading } from "../../catalog/catalog-heading";
import { MissedSearches } from "../../catalog/missed-searches";
import { ProductSearch } from "../../catalog/product-search";
import { ProductTable } from "../../catalog/product-table";
import { TAP_TARGET } from "../../page/tap-target";

const ProductsPage = (): ReactNode => (
  <div className="flex flex-col gap-3">
    <Container className="divide-y p-0">
      <CatalogHeading title="Products">
        <Button asChild size="small" variant="secondary" className={TAP_TARGET}>
          <Link to="/prices">Sales and codes</Link>
        </Button>
        <Button asChild size="small" className={TAP_TARGET}>
          <Link to="/shop-products/new">Add product</Link>
        </Button>
      </CatalogHeading>
      <ProductSearch>{(products) => <ProductTable products={products} />}</ProductSearch>
    </Container>
    <MissedSearches />
  </div>
);

export const config = defineRouteConfig({ label: "Products", icon: Tag, rank: 3 });

export const handle = { breadcrumb: (): string => "Products" };

export default ProductsPage;
