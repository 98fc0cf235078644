import type { Answer } from "@lbl/domain/api/calls";
import { bundleInput, type OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import { Button, Table } from "@medusajs/ui";
import { type ReactNode, useRef, useState } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { schemaResolver, showFailure } from "../forms/validation";
import { Empty } from "../page/loaded";
import { PageHeading } from "../page/page-heading";
import { TAP_TARGET } from "../page/tap-target";
import { BundleFields, discountText } from "./bundle-fields";
import { type BundleValues, suggestBundle, toBundleBody, toBundleValues } from "./bundle-values";
import { fetchProduct, useCatalogRefresh } from "./catalog-queries";
import { ActionsCell, CatalogTable, WIDE_ONLY } from "./table";
import { useCatalogChange } from "./use-catalog-change";

/** The API replaces the whole list, so the others are read again just before. */
async function otherBundles(productId: string, variantId: string | null): Promise<BundleValues[]> {
  const { bundles } = await fetchProduct(productId);
  return bundles.filter(({ variant_id }) => variant_id !== variantId).map(toBundleValues);
}

type Saved = Answer<"POST /admin/shop/products/:id">;

function saveBundles(productId: string, list: BundleValues[], request_id?: string): Promise<Saved> {
  return callAdmin("POST /admin/shop/products/:id", {
    id: productId,
    body: { bundles: list.map(toBundleBody), request_id },
  });
}

function BundleDrawer({
  product,
  bundle,
  onClose,
}: {
  product: OwnerProduct;
  bundle: BundleValues;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    defaultValues: bundle,
    resolver: schemaResolver(bundleInput, toBundleBody),
  });
  const refresh = useCatalogRefresh();
  const { recorded, send } = useOnce<Saved, BundleValues>();
  // Read only once: after a lost reply they would include this one.
  const others = useRef<BundleValues[]>(undefined);

  /** As a change to the variant that an earlier try has saved, if one has. */
  function sinceRecorded(values: BundleValues, list: BundleValues[]): BundleValues {
    if (!recorded?.earlier) return values;
    const { values: sent, answer } = recorded.earlier;
    const { title, stock } = bundleInput.parse(toBundleBody(sent));
    const saved = answer.product.bundles.find(
      (one) => one.title === title && list.every((other) => other.variant_id !== one.variant_id),
    );
    return { ...values, variant_id: saved?.variant_id ?? null, stock_was: stock ?? null };
  }

  async function save(values: BundleValues): Promise<void> {
    try {
      others.current ??= await otherBundles(product.id, bundle.variant_id);
      const list = [...others.current, sinceRecorded(values, others.current)];
      await send((request_id) => saveBundles(product.id, list, request_id), values);
    } catch (error) {
      void refresh();
      return showFailure(form, "Failed to save variant", error);
    }
    await refresh();
    tellDone("Success", `Variant ${bundle.variant_id ? "updated" : "created"} successfully`);
    onClose();
  }

  return (
    <FormDrawer
      title={bundle.variant_id ? "Edit variant" : "Add variant"}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <RecordedNotice recorded={recorded} />
      <BundleFields singlePrice={plainAmount(product.price)} />
    </FormDrawer>
  );
}

/** One product's bundles. `children` is the way to another product. */
export function ProductBundles({
  product,
  children,
}: {
  product: OwnerProduct;
  children: ReactNode;
}): ReactNode {
  const [editing, setEditing] = useState<BundleValues | null>(null);
  const deletion = useCatalogChange({
    send: async (variantId: string) =>
      saveBundles(product.id, await otherBundles(product.id, variantId)),
    done: () => ["Success", "Variant deleted successfully"],
    failed: "Failed to delete variant",
  });

  return (
    <>
      <PageHeading
        title={product.title}
        hint={`${product.sizes[0] ? `For ${product.sizes[0].title}; the other sizes are in the product's form. ` : ""}Base price: ${formatRand(product.price)}`}
      >
        {children}
        <Button
          size="small"
          className={TAP_TARGET}
          onClick={() => setEditing(suggestBundle(product.bundles))}
        >
          Add variant
        </Button>
      </PageHeading>
      {product.bundles.length === 0 ? (
        <Empty title="No variants yet" hint="A variant is a bundle: several units at one price." />
      ) : (
        <CatalogTable
          label="Variants"
          columns={[
            ["Title"],
            ["Price"],
            ["Units", WIDE_ONLY],
            ["Stock", WIDE_ONLY],
            ["Discount"],
            ["Actions", "text-right"],
          ]}
        >
          {product.bundles.map((bundle) => (
            <Table.Row key={bundle.variant_id}>
              <Table.Cell>
                <div className="text-ui-fg-base font-medium wrap-anywhere">{bundle.title}</div>
                <div className="md:hidden">
                  {bundle.unit_count} units
                  {bundle.own_stock !== null && `, ${bundle.own_stock} left`}
                </div>
              </Table.Cell>
              <Table.Cell className="whitespace-nowrap">{formatRand(bundle.price)}</Table.Cell>
              <Table.Cell className={WIDE_ONLY}>{bundle.unit_count}</Table.Cell>
              <Table.Cell className={WIDE_ONLY}>{bundle.own_stock ?? "N/A"}</Table.Cell>
              <Table.Cell>{discountText(bundle, product.price)}</Table.Cell>
              <ActionsCell
                name={bundle.title}
                question="Are you sure you want to delete this variant?"
                onEdit={() => setEditing(toBundleValues(bundle))}
                onDelete={() => deletion.mutate(bundle.variant_id)}
              />
            </Table.Row>
          ))}
        </CatalogTable>
      )}
      {editing && (
        <BundleDrawer product={product} bundle={editing} onClose={() => setEditing(null)} />
      )}
    </>
  );
}
