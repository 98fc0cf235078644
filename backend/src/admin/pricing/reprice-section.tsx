import type { Body } from "@lbl/domain/api/calls";
import type { SheetPreview } from "@lbl/domain/catalog/sheet-schemas";
import { type RepriceRequest, repriceRequest } from "@lbl/domain/pricing/schemas";
import { Button, clx } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ChangeList } from "../catalog/change-list";
import { ChoiceField, MeasureField } from "../forms/fields";
import { PageForm } from "../forms/page-form";
import { schemaResolver, showFailure } from "../forms/validation";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ScopeFields, type ScopeValues, toScope, toScopeValues } from "./scope-fields";

const ROUNDINGS: Record<RepriceRequest["rounding"], string> = {
  cent: "The nearest cent",
  rand: "The nearest rand",
  five: "The nearest R 5",
  ten: "The nearest R 10",
  ninety_nine: "The nearest .99",
};

type Values = ScopeValues & Pick<RepriceRequest, "direction" | "rounding"> & { percent: string };

function toBody(values: Values): Body<"POST /admin/shop/prices/preview"> {
  const { direction, percent, rounding } = values;
  return { direction, percent, rounding, ...toScope(values) };
}

export function RepriceSection(): ReactNode {
  const form = useForm<Values>({
    defaultValues: { ...toScopeValues(), direction: "raise", percent: "", rounding: "rand" },
    resolver: schemaResolver(repriceRequest, toBody),
  });
  const [shown, setShown] = useState<{ of: string; at: number; preview: SheetPreview }>();
  const typed = JSON.stringify(useWatch({ control: form.control }));

  async function preview(values: Values): Promise<void> {
    try {
      const answer = await callAdmin("POST /admin/shop/prices/preview", { body: toBody(values) });
      setShown({ of: typed, at: Date.now(), preview: answer });
    } catch (error) {
      showFailure(form, "The preview failed", error);
    }
  }

  return (
    <Section title="Change many prices">
      <PageForm form={form} onSave={preview} className={ROW}>
        <ScopeFields />
        <div className="grid grid-cols-2 items-start gap-3">
          <ChoiceField
            name="direction"
            label="Regular prices go"
            options={{ raise: "Up", lower: "Down" }}
          />
          <ChoiceField name="rounding" label="Rounded to" options={ROUNDINGS} />
        </div>
        <MeasureField name="percent" label="By percent" hint="Sizes and bundles follow." />
        <Button
          type="submit"
          variant="secondary"
          className={clx(TAP_TARGET, "max-md:w-full")}
          isLoading={form.formState.isSubmitting}
        >
          Preview
        </Button>
      </PageForm>
      {shown?.of === typed && <ChangeList key={shown.at} preview={shown.preview} />}
    </Section>
  );
}
