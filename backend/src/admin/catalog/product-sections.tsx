import { LIMITS } from "@lbl/domain/values/limits";
import { Form } from "@medusajs/dashboard/components";
import { Plus, Trash } from "@medusajs/icons";
import { Button, clx, Select, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useFieldArray, useFormContext, useWatch } from "react-hook-form";
import { ChoiceChips, ColorChips } from "../forms/choice-chips";
import {
  AmountField,
  CountField,
  MeasureField,
  ParagraphsField,
  SwitchField,
  TextField,
} from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { Loaded } from "../page/loaded";
import { TAP_FIELD, TAP_TARGET } from "../page/tap-target";
import { BundleFields } from "./bundle-fields";
import { suggestBundle } from "./bundle-values";
import { useCategories } from "./catalog-queries";
import { defaultColor, type ProductValues } from "./product-values";

export function Basics({ isNew }: { isNew: boolean }): ReactNode {
  const madeToOrder = useWatch<ProductValues, "made_to_order">({ name: "made_to_order" });
  return (
    <FormSection title="Basics">
      <TextField name="title" label="Name" autoFocus={isNew} />
      <div className="grid grid-cols-2 gap-3">
        <AmountField name="price" label="Price" />
        {madeToOrder ? (
          <CountField key="lead" name="lead_days" label="Business days to make" />
        ) : (
          <CountField key="stock" name="stock" label="Stock" hint="Units not yet sold" />
        )}
      </div>
      <SwitchField
        name="made_to_order"
        label="Made to order"
        hint="Printed when it is bought, so no stock is counted."
      />
      <ParagraphsField name="description" label="Description" optional />
    </FormSection>
  );
}

export function Colors(): ReactNode {
  const colors = useWatch<ProductValues, "colors">({ name: "colors" });
  return (
    <FormSection title="Colours" hint="Tap each colour that a shopper may choose.">
      <ColorChips name="colors" />
      {colors.length > 1 && (
        <Form.Field<ProductValues, "default_color">
          name="default_color"
          render={({ field: { value, onChange } }) => (
            <Form.Item className="max-w-60">
              <Form.Label>Default colour</Form.Label>
              <Select
                value={defaultColor(colors, value) ?? ""}
                onValueChange={(color) => color && onChange(color)}
              >
                <Form.Control>
                  <Select.Trigger className={TAP_FIELD}>
                    <Select.Value />
                  </Select.Trigger>
                </Form.Control>
                <Select.Content>
                  {colors.map((color) => (
                    <Select.Item key={color} value={color} className={TAP_TARGET}>
                      {color}
                    </Select.Item>
                  ))}
                </Select.Content>
              </Select>
            </Form.Item>
          )}
        />
      )}
    </FormSection>
  );
}

export function Bundles(): ReactNode {
  const { getValues } = useFormContext<ProductValues>();
  const { fields, append, remove } = useFieldArray<ProductValues, "bundles">({ name: "bundles" });
  const singlePrice = useWatch<ProductValues, "price">({ name: "price" });
  const add = (): void =>
    append(suggestBundle(getValues("bundles")), { focusName: `bundles.${fields.length}.price` });

  return (
    <FormSection
      title="Bundles"
      hint="Several units at one price, in any mix of colours, from the same stock."
    >
      {fields.map(({ id }, index) => (
        <div
          key={id}
          role="group"
          aria-label={`Bundle ${index + 1}`}
          className="bg-ui-bg-subtle shadow-borders-base flex flex-col gap-1 rounded-lg p-3"
        >
          <BundleFields prefix={`bundles.${index}.`} singlePrice={singlePrice} />
          <Button
            type="button"
            variant="transparent"
            size="small"
            className={clx(TAP_TARGET, "self-end")}
            onClick={() => remove(index)}
          >
            <Trash aria-hidden /> Remove bundle
          </Button>
        </div>
      ))}
      <Button
        type="button"
        variant="secondary"
        className={TAP_TARGET}
        disabled={fields.length >= LIMITS.bundles}
        onClick={add}
      >
        <Plus aria-hidden /> Add bundle
      </Button>
    </FormSection>
  );
}

export function Categories(): ReactNode {
  return (
    <FormSection title="Categories">
      <Loaded query={useCategories()}>
        {(categories) =>
          categories.length > 0 ? (
            <ChoiceChips
              name="category_ids"
              choices={categories.map(({ id, name }) => ({ value: id, label: name }))}
            />
          ) : (
            <Text size="small" className="text-ui-fg-subtle">
              There are none yet. You can add them later, under Categories.
            </Text>
          )
        }
      </Loaded>
    </FormSection>
  );
}

export function Details(): ReactNode {
  return (
    <FormSection title="Details" hint="All optional.">
      <ParagraphsField name="features" label="Features" hint="One on each line." rows={3} />
      <TextField name="dimensions" label="Dimensions" placeholder="120 x 80 x 45 mm" />
      <div className="grid grid-cols-2 gap-3">
        <TextField name="weight" label="Weight" placeholder="85 g" />
        <TextField name="materials" label="Materials" placeholder="PLA" />
      </div>
      <MeasureField name="print_minutes" label="Minutes to print one" />
      <TextField
        name="model_url"
        label="Model link"
        type="url"
        hint="Opens from the print queue. Shoppers never see it."
      />
    </FormSection>
  );
}

export function Visibility({ isNew }: { isNew: boolean }): ReactNode {
  return (
    <FormSection title="In the shop">
      <SwitchField name="published" label="On sale" hint="Switch off to keep it as a draft." />
      <SwitchField name="starred" label="Starred" hint="Starred products come first." />
      {!isNew && (
        <TextField
          name="handle"
          label="Web address"
          autoCapitalize="none"
          hint="The end of its link. Changing it breaks links that were shared."
        />
      )}
    </FormSection>
  );
}
