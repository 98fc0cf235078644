import type { Scope } from "@lbl/domain/pricing/schemas";
import { Hint } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useController, useWatch } from "react-hook-form";
import { useCategories, useProducts } from "../catalog/catalog-queries";
import { ChoiceChips } from "../forms/choice-chips";
import { ChoiceField } from "../forms/fields";
import { Loaded } from "../page/loaded";
import { SearchBox } from "../page/search-box";

const SCOPES = {
  everything: "Everything",
  categories: "Some categories",
  products: "Some products",
};

export interface ScopeValues {
  scope: keyof typeof SCOPES;
  product_ids: string[];
  category_ids: string[];
}

export function toScopeValues({ product_ids, category_ids }: Scope = {}): ScopeValues {
  const scope = product_ids?.length ? "products" : category_ids ? "categories" : "everything";
  return { scope, product_ids: product_ids ?? [], category_ids: category_ids ?? [] };
}

export function toScope({ scope, product_ids, category_ids }: ScopeValues): Scope {
  return scope === "everything" ? {} : scope === "products" ? { product_ids } : { category_ids };
}

function Fault({ name }: { name: string }): ReactNode {
  const { error } = useController({ name }).fieldState;
  return (
    error && (
      <Hint role="alert" variant="error">
        {error.message}
      </Hint>
    )
  );
}

function Products(): ReactNode {
  const [q, setQ] = useState("");
  const chosen = useWatch<ScopeValues, "product_ids">({ name: "product_ids" });
  return (
    <>
      <SearchBox label="Search products" value={q} onSearch={setQ} />
      <Loaded query={useProducts(q, 0)}>
        {({ products, count }) => (
          <>
            <ChoiceChips
              isPart
              name="product_ids"
              choices={products.map(({ id, title }) => ({ value: id, label: title }))}
            />
            <Hint>{`${chosen.length} chosen.${count > products.length ? " Search to see the others." : ""}`}</Hint>
          </>
        )}
      </Loaded>
      <Fault name="product_ids" />
    </>
  );
}

function Categories(): ReactNode {
  return (
    <>
      <Loaded query={useCategories()}>
        {(categories) => (
          <ChoiceChips
            name="category_ids"
            choices={categories.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </Loaded>
      <Fault name="category_ids" />
    </>
  );
}

export function ScopeFields(): ReactNode {
  const scope = useWatch<ScopeValues, "scope">({ name: "scope" });
  return (
    <>
      <ChoiceField name="scope" label="On" options={SCOPES} />
      {scope === "products" && <Products />}
      {scope === "categories" && <Categories />}
    </>
  );
}
