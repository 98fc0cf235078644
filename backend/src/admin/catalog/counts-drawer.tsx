import { onShelf, sizesOf } from "@lbl/domain/catalog/offer";
import { countsRequest, type OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { CountField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { schemaResolver, showFailure, typedCount } from "../forms/validation";
import { useCatalogRefresh } from "./catalog-queries";

interface Count {
  variant_id: string;
  color: Color | null;
  label: string;
  units: number;
}

interface Values {
  counts: { stock: string }[];
}

/** One for each number that the product keeps. None when all of it is made to order. */
export function countsOf(product: OwnerProduct): Count[] {
  return sizesOf(product).flatMap((size) => {
    const { variant_id, title, shelf, stock } = size;
    if (shelf === null && stock === null) return [];
    const colors = shelf !== null && product.colors.length > 0 ? product.colors : [null];
    return colors.map((color) => ({
      ...{ variant_id, color },
      label: [title, color].filter(Boolean).join(", ") || "Stock",
      units: shelf === null ? (stock ?? 0) : onShelf(size, color),
    }));
  });
}

/** `product` is as it was when this opened: each count is sent with the one that was shown. */
export function CountsDrawer({
  product,
  onClose,
}: {
  product: OwnerProduct;
  onClose: () => void;
}): ReactNode {
  const shown = countsOf(product);
  const defaultValues = { counts: shown.map(({ units }) => ({ stock: String(units) })) };
  const { recorded, send } = useOnce<unknown, Values>();
  const toBody = (values: Values, before = defaultValues) => ({
    counts: shown.map(({ variant_id, color }, at) => ({
      ...{ variant_id, color },
      stock: typedCount(values.counts[at]?.stock ?? ""),
      stock_was: typedCount(before.counts[at]?.stock ?? ""),
    })),
  });
  const form = useForm<Values>({ defaultValues, resolver: schemaResolver(countsRequest, toBody) });
  const refresh = useCatalogRefresh();

  async function save(values: Values): Promise<void> {
    const body = toBody(values, recorded?.earlier?.values);
    const { id, title } = product;
    try {
      await send(
        (request_id) =>
          callAdmin("POST /admin/shop/products/:id/counts", { id, body: { ...body, request_id } }),
        values,
      );
    } catch (error) {
      return showFailure(form, "Failed to save the counts", error);
    }
    await refresh();
    tellDone("Counts corrected", title);
    onClose();
  }

  return (
    <FormDrawer title={product.title} form={form} onSave={save} onClose={onClose}>
      <RecordedNotice recorded={recorded} />
      <Text size="small" className="text-ui-fg-subtle">
        Count what is not sold yet, and leave out what waits for an order. A sale made while you
        count is kept.
      </Text>
      <div className="grid grid-cols-2 items-end gap-3">
        {shown.map(({ label }, at) => (
          <CountField key={label} name={`counts.${at}.stock`} label={label} />
        ))}
      </div>
    </FormDrawer>
  );
}
