import { type EstimatorSettings, estimatorSettings } from "@lbl/domain/mesh/settings";
import { currentName, type PaletteColor } from "@lbl/domain/values/palette";
import { plainAmount } from "@lbl/domain/values/rand";
import { Button, clx, Hint } from "@medusajs/ui";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useFieldArray, useForm, useFormState } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { usePalette } from "../colors/palette-query";
import { AmountField, MeasureField, TextField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { tellDone } from "../forms/outcome";
import { PageForm } from "../forms/page-form";
import { SaveBar } from "../forms/save-bar";
import { schemaResolver, showFailure } from "../forms/validation";
import { TAP_TARGET } from "../page/tap-target";
import { useOpeningScroll } from "../page/opening-scroll";
import { Calibration, COMPARISON_KEY } from "./calibration";
import { Files, InstantOrders, MaterialColors, QuantityDiscounts } from "./estimator-sections";

/** The schema reads numbers as they are typed, so every field holds text. */
const toValues = (settings: EstimatorSettings, palette: PaletteColor[]) => ({
  minimum_price: plainAmount(settings.minimum_price),
  setup_fee: plainAmount(settings.setup_fee),
  price_per_hour: plainAmount(settings.price_per_hour),
  materials: settings.materials.map(
    ({ name, price_per_gram, density, time_factor, colors = [] }) => ({
      name,
      colors: colors.map((color) => currentName(palette, color)),
      price_per_gram: price_per_gram.toFixed(4).replace(/0{1,2}$/, ""),
      density: String(density),
      time_factor: String(time_factor),
    }),
  ),
  // Safe: three sides stay three.
  bed_mm: settings.bed_mm.map(String) as [string, string, string],
  quantity_discounts: settings.quantity_discounts.map(({ from, percent }) => ({
    from: String(from),
    percent: String(percent),
  })),
  instant_orders: settings.instant_orders,
  instant_max_price: plainAmount(settings.instant_max_price),
  time_calibration: String(settings.time_calibration),
  instant_max_hours: String(settings.instant_max_hours),
  storage_gb: String(settings.storage_gb),
  storage_gb_per_address: String(settings.storage_gb_per_address),
  keep_declined_days: String(settings.keep_declined_days),
  keep_unanswered_days: String(settings.keep_unanswered_days),
  keep_finished_days: String(settings.keep_finished_days),
});

type Values = ReturnType<typeof toValues>;

const NEW_MATERIAL = {
  name: "",
  price_per_gram: "",
  density: "1.24",
  time_factor: "1",
  colors: [],
};

function Materials(): ReactNode {
  const { fields, append, remove } = useFieldArray<Values, "materials">({ name: "materials" });
  const { materials: fault } = useFormState<Values>().errors;
  const faultOfList = fault?.message ?? fault?.root?.message;
  return (
    <FormSection
      title="Materials"
      hint="The first is the default. A time factor of 2 prints half as fast as PLA."
    >
      {fields.map(({ id }, index) => (
        <div
          key={id}
          role="group"
          aria-label={`Material ${index + 1}`}
          className="grid grid-cols-2 items-start gap-3 border-b pb-4 md:grid-cols-[repeat(4,1fr)_auto]"
        >
          <TextField name={`materials.${index}.name`} label="Name" />
          <AmountField name={`materials.${index}.price_per_gram`} label="Per gram" />
          <TextField
            name={`materials.${index}.density`}
            label="Density (g/cm³)"
            inputMode="decimal"
          />
          <TextField
            name={`materials.${index}.time_factor`}
            label="Time factor"
            inputMode="decimal"
          />
          <Button
            type="button"
            variant="secondary"
            className={clx(TAP_TARGET, "md:mt-7")}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          >
            Remove
          </Button>
          <MaterialColors name={`materials.${index}.colors`} />
        </div>
      ))}
      {faultOfList && (
        <Hint variant="error" role="alert">
          {faultOfList}
        </Hint>
      )}
      <Button
        type="button"
        variant="secondary"
        className={TAP_TARGET}
        onClick={() => append(NEW_MATERIAL)}
      >
        Add a material
      </Button>
    </FormSection>
  );
}

export function EstimatorForm({ estimator }: { estimator: EstimatorSettings }): ReactNode {
  useOpeningScroll();
  const [palette, client] = [usePalette(), useQueryClient()];
  const form = useForm({
    defaultValues: toValues(estimator, palette),
    resolver: schemaResolver<Values>(estimatorSettings),
  });

  async function save(values: Values): Promise<void> {
    try {
      const saved = await callAdmin("POST /admin/shop/estimator", { body: values });
      form.reset(toValues(saved.estimator, palette));
      void client.invalidateQueries({ queryKey: COMPARISON_KEY });
      tellDone("Settings saved");
    } catch (error) {
      showFailure(form, "Failed to save settings", error);
    }
  }

  return (
    <PageForm form={form} onSave={save}>
      <FormSection
        title="Rates"
        hint="An order's uploaded parts cost one set-up fee, plus their grams and hours, and at least the minimum."
      >
        <div className="grid grid-cols-2 gap-3 md:grid-cols-3">
          <AmountField name="minimum_price" label="Minimum" />
          <AmountField name="setup_fee" label="Set-up fee" />
          <AmountField name="price_per_hour" label="Per hour" />
        </div>
      </FormSection>
      <InstantOrders />
      <QuantityDiscounts />
      <Materials />
      <FormSection title="Printer">
        <div className="grid grid-cols-3 gap-3">
          {["Width", "Depth", "Height"].map((side, index) => (
            <MeasureField key={side} name={`bed_mm.${index}`} label={`${side} (mm)`} />
          ))}
        </div>
        <TextField
          name="time_calibration"
          label="Time calibration"
          inputMode="decimal"
          hint="1 leaves the times alone. If your prints take a fifth longer than that, enter 1.2."
        />
        <Calibration />
      </FormSection>
      <Files />
      <SaveBar />
    </PageForm>
  );
}
