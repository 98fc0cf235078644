import type { OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import { foldText } from "@lbl/domain/values/folded-text";
import { Button, Container } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useCategories } from "../../catalog/catalog-queries";
import { CategoryDrawer } from "../../catalog/category-drawer";
import { CategoryTable } from "../../catalog/category-table";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { SearchBox } from "../../page/search-box";
import { TAP_TARGET } from "../../page/tap-target";

const CategoriesPage = (): ReactNode => {
  const [params, change] = useListParams();
  const [drawer, setDrawer] = useState<{ category?: OwnerCategory } | null>(null);
  const q = params.get("q") ?? "";

  return (
    <Container className="divide-y p-0">
      <PageHeading title="Categories">
        <Button size="small" className={TAP_TARGET} onClick={() => setDrawer({})}>
          Add New Category
        </Button>
      </PageHeading>
      <div className="px-4 py-3 md:px-6 md:*:max-w-80">
        <SearchBox label="Search categories" value={q} onSearch={(text) => change({ q: text })} />
      </div>
      <Loaded query={useCategories()}>
        {(categories) => {
          const found = categories.filter(({ name }) =>
            foldText(name).includes(foldText(q.trim())),
          );
          if (found.length === 0) return <Empty title="No categories found" />;
          return (
            <CategoryTable categories={found} onEdit={(category) => setDrawer({ category })} />
          );
        }}
      </Loaded>
      {drawer && <CategoryDrawer {...drawer} onClose={() => setDrawer(null)} />}
    </Container>
  );
};

export default CategoriesPage;
