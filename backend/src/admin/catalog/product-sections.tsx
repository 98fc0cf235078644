import { LIMITS } from "@lbl/domain/values/limits";
import { Form } from "@medusajs/dashboard/components";
import { Select } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { ColorChips } from "../colors/color-fields";
import { ChoiceChips } from "../forms/choice-chips";
import { ParagraphsField, SwitchField, TextField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { Loaded } from "../page/loaded";
import { TAP_FIELD, TAP_TARGET } from "../page/tap-target";
import { useCategories } from "./catalog-queries";
import { CategoryDrawer } from "./category-drawer";
import { AddButton } from "./form-rows";
import { defaultColor, type ProductValues } from "./product-values";
import { QuestionRows, useQuestions } from "./question-fields";
import { DetailFields, SizeRows, useSizes } from "./size-fields";
import { PrintingFields, StockFields } from "./stock-fields";

function useIsSized(): boolean {
  return useWatch<ProductValues, "sizes">({ name: "sizes" }).length > 0;
}

export function Basics({ isNew }: { isNew: boolean }): ReactNode {
  const [sizes, questions] = [useSizes(), useQuestions()];
  const isSized = sizes.ids.length > 0;
  return (
    <FormSection title="Basics">
      <TextField name="title" label="Name" autoFocus={isNew} />
      {isSized ? <SizeRows sizes={sizes} /> : <StockFields prefix="" />}
      <PrintingFields />
      <ParagraphsField name="description" label="Description" optional />
      <QuestionRows questions={questions} />
      <div className="flex flex-wrap gap-2">
        {!isSized && <AddButton onClick={sizes.add}>Add sizes</AddButton>}
        <AddButton disabled={questions.ids.length >= LIMITS.questions} onClick={questions.add}>
          Add a question
        </AddButton>
      </div>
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

export function Categories(): ReactNode {
  const { getValues, setValue } = useFormContext<ProductValues>();
  const [isAdding, setAdding] = useState(false);
  const choose = (id: string): void =>
    setValue("category_ids", [...getValues("category_ids"), id], { shouldDirty: true });
  return (
    <FormSection title="Categories">
      <Loaded query={useCategories()}>
        {(categories) =>
          categories.length > 0 && (
            <ChoiceChips
              name="category_ids"
              choices={categories.map(({ id, name }) => ({ value: id, label: name }))}
            />
          )
        }
      </Loaded>
      <AddButton onClick={() => setAdding(true)}>Add category</AddButton>
      {isAdding && <CategoryDrawer onSaved={choose} onClose={() => setAdding(false)} />}
    </FormSection>
  );
}

export function Details(): ReactNode {
  return (
    <FormSection
      title="Details"
      hint={useIsSized() ? "For every size that has none of its own." : "All optional."}
    >
      <ParagraphsField name="features" label="Features" hint="One on each line." rows={3} />
      <TextField
        name="keywords"
        label="Keywords"
        hint="Other words that shoppers may search for, with commas between."
        placeholder="phone holder, formula 1"
      />
      <TextField name="materials" label="Materials" placeholder="PLA" />
      <DetailFields prefix="" />
    </FormSection>
  );
}

export function Visibility({ isNew }: { isNew: boolean }): ReactNode {
  return (
    <FormSection title="In the shop">
      <SwitchField name="published" label="Published" hint="Switch off to keep it as a draft." />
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
