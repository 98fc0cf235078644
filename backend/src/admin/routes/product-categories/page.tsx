import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useCategories } from "../../catalog/catalog-queries";
import { CategoryMatrix } from "../../catalog/category-matrix";
import { ProductSearch } from "../../catalog/product-search";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";

const ProductCategoriesPage = (): ReactNode => (
  <Container className="divide-y p-0">
    <PageHeading title="Product categories" hint="Each tick is saved at once." />
    <Loaded query={useCategories()}>
      {(categories) =>
        categories.length > 0 ? (
          <ProductSearch>
            {(products) => <CategoryMatrix products={products} categories={categories} />}
          </ProductSearch>
        ) : (
          <Empty
            title="There are no categories yet"
            hint="Add one, then sort your products into it here."
          >
            <Button asChild className={TAP_TARGET}>
              <Link to="/shop-categories">Go to Categories</Link>
            </Button>
          </Empty>
        )
      }
    </Loaded>
  </Container>
);

export default ProductCategoriesPage;
