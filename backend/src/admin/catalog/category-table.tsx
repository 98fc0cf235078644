import type { OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import { clx, Table } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Picture } from "./picture";
import { ActionsCell, CatalogTable, WIDE_ONLY } from "./table";
import { useCatalogChange } from "./use-catalog-change";

interface Props {
  categories: OwnerCategory[];
  onEdit: (category: OwnerCategory) => void;
}

export function CategoryTable({ categories, onEdit }: Props): ReactNode {
  const deletion = useCatalogChange({
    send: ({ id }: OwnerCategory) => callAdmin("DELETE /admin/shop/categories/:id", { id }),
    done: ({ name }) => ["Category deleted", name],
    failed: "Failed to delete category",
  });
  return (
    <CatalogTable
      label="Categories"
      columns={[["ID", WIDE_ONLY], ["Name", "max-md:pl-4"], ["Image"], ["Actions", "text-right"]]}
    >
      {categories.map((category) => (
        <Table.Row key={category.id}>
          <Table.Cell className={clx(WIDE_ONLY, "text-ui-fg-muted w-px font-mono text-xs")}>
            {category.id}
          </Table.Cell>
          <Table.Cell className="max-md:pl-4">
            <div className="text-ui-fg-base font-medium wrap-anywhere">{category.name}</div>
            {category.product_count} {category.product_count === 1 ? "product" : "products"}
          </Table.Cell>
          <Table.Cell>
            <Picture url={category.image_url} />
          </Table.Cell>
          <ActionsCell
            name={category.name}
            question="Are you sure you want to delete this category? This will also remove all product associations."
            onEdit={() => onEdit(category)}
            onDelete={() => deletion.mutate(category)}
          />
        </Table.Row>
      ))}
    </CatalogTable>
  );
}
