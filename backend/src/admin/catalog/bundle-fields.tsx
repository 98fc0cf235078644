import { bundleDiscount, type BundlePrice, pricePerUnit } from "@lbl/domain/catalog/bundle";
import { formatRand, parseAmount } from "@lbl/domain/values/rand";
import { Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { AmountField, CountField, TextField } from "../forms/fields";
import { packTitle } from "./bundle-values";

export function discountText(bundle: BundlePrice, singlePrice: number): string {
  return `${bundleDiscount(bundle, singlePrice).toFixed(1)}%`;
}

function describeSaving(typed: { price: string; units: string; singlePrice: string }): string {
  const [price, single] = [parseAmount(typed.price), parseAmount(typed.singlePrice)];
  const unit_count = Number(typed.units);
  if (!single.ok || !(unit_count >= 1)) return "";
  const singles = `${unit_count} singles cost ${formatRand(single.rand * unit_count)}`;
  if (!price.ok) return `${singles}.`;
  const bundle = { price: price.rand, unit_count };
  const each = `${formatRand(pricePerUnit(bundle))} each`;
  return bundleDiscount(bundle, single.rand) > 0
    ? `${each}, ${discountText(bundle, single.rand)} off`
    : `${each}. No discount: ${singles}.`;
}

interface Props {
  /** Where the bundle sits in the form, such as `bundles.0.`. */
  prefix?: string;
  singlePrice: string;
}

export function BundleFields({ prefix = "", singlePrice }: Props): ReactNode {
  const form = useFormContext<Record<string, string>>();
  const [price = "", units = ""] = useWatch({
    control: form.control,
    name: [`${prefix}price`, `${prefix}unit_count`],
  });

  function keepTitleInStep(typedUnits: string): void {
    if (!/^(?:\d*-pack)?$/.test(form.getValues(`${prefix}title`) ?? "")) return;
    form.setValue(`${prefix}title`, packTitle(typedUnits.replace(/\D/g, "")));
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <CountField
        name={`${prefix}unit_count`}
        label="Units"
        onInput={({ currentTarget }) => keepTitleInStep(currentTarget.value)}
      />
      <AmountField name={`${prefix}price`} label="Bundle price" />
      <TextField name={`${prefix}title`} label="Title" />
      <CountField name={`${prefix}stock`} label="Packs" optional placeholder="No limit" />
      <Text
        role="status"
        size="small"
        weight="plus"
        className="text-ui-fg-subtle col-span-2 empty:hidden"
      >
        {describeSaving({ price, units, singlePrice })}
      </Text>
    </div>
  );
}
