import { type Comparison, trialRequest } from "@lbl/domain/instant/schemas";
import { formatGrams, formatMinutes } from "@lbl/domain/quote/wording";
import { Button, Text } from "@medusajs/ui";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm, useFormContext } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { MeasureField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { blankAsNull, schemaResolver, shownMeasure } from "../forms/validation";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";
import { AsideButton } from "../page/aside-button";
import { FormDialog } from "../page/dialog";
import { Loaded } from "../page/loaded";
import { TAP_TARGET } from "../page/tap-target";

export const COMPARISON_KEY = [...ORDERS_KEY, "trials"];

function useComparison(): UseQueryResult<Comparison> {
  return useQuery({
    queryKey: COMPARISON_KEY,
    queryFn: async () => (await callAdmin("GET /admin/shop/trials")).comparison,
    staleTime: 0,
  });
}

function describeRatio(what: string, ratio: number | null): string | null {
  if (ratio === null) return null;
  const percent = Math.round(Math.abs(ratio - 1) * 100);
  return percent === 0
    ? `${what} as estimated.`
    : `${what} ${percent}% ${ratio > 1 ? "more" : "less"} than estimated.`;
}

/** In the estimator's form: how real prints compare, and the calibration that would fit them. */
export function Calibration(): ReactNode {
  const { setValue } = useFormContext();
  return (
    <Loaded query={useComparison()}>
      {({ trials, grams_ratio, time_ratio, time_calibration }) => (
        <div className="bg-ui-bg-subtle txt-small flex flex-col items-start gap-2 rounded-lg p-3">
          <Text size="small" weight="plus">
            {trials.length === 0
              ? "Record a part's real grams and time on its order, and they are compared here."
              : [describeRatio("Prints weigh", grams_ratio), describeRatio("They take", time_ratio)]
                  .filter(Boolean)
                  .join(" ")}
          </Text>
          <ul className="text-ui-fg-subtle empty:hidden">
            {trials
              .slice(0, 10)
              .map(({ job_id, reference, grams, minutes, estimated_grams, estimated_minutes }) => (
                <li key={job_id}>
                  {reference}:{" "}
                  {[
                    grams && `${formatGrams(grams)} for ${formatGrams(estimated_grams)}`,
                    minutes && `${formatMinutes(minutes)} for ${formatMinutes(estimated_minutes)}`,
                  ]
                    .filter(Boolean)
                    .join(", ")}
                </li>
              ))}
          </ul>
          {time_calibration && time_ratio !== 1 && (
            <Button
              type="button"
              variant="secondary"
              className={TAP_TARGET}
              onClick={() =>
                setValue("time_calibration", String(time_calibration), { shouldDirty: true })
              }
            >
              Use {time_calibration}
            </Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

interface JobProps {
  reference: string;
  job_id: string;
}

type Values = Record<"grams" | "minutes", string>;

const toBody = ({ grams, minutes }: Values) => ({
  grams: blankAsNull(grams),
  minutes: blankAsNull(minutes),
});

function TrialDialog({ defaultValues, ...job }: JobProps & { defaultValues: Values }): ReactNode {
  const form = useForm({ defaultValues, resolver: schemaResolver(trialRequest, toBody) });
  const save = useOrdersWrite((values: Values) =>
    callAdmin("POST /admin/shop/orders/:reference/trials/:job_id", {
      ...job,
      body: toBody(values),
    }),
  );
  return (
    <FormDialog
      form={form}
      send={(values) =>
        save.mutateAsync(values).then(() => tellDone("Saved", "Estimate settings compares it."))
      }
      title="What one really took"
      description="With its supports. It changes no price. Clear both to take it back."
      confirm="Save"
      failure="It was not saved."
    >
      <div className="grid grid-cols-2 gap-3">
        <MeasureField name="grams" label="Grams" />
        <MeasureField name="minutes" label="Minutes" />
      </div>
    </FormDialog>
  );
}

export function RecordTrial(job: JobProps): ReactNode {
  const trial = useComparison().data?.trials.find(({ job_id }) => job_id === job.job_id);
  const defaultValues = {
    grams: shownMeasure(trial?.grams),
    minutes: shownMeasure(trial?.minutes),
  };
  const recorded = [
    trial?.grams && formatGrams(trial.grams),
    trial?.minutes && formatMinutes(trial.minutes),
  ].filter(Boolean);
  return (
    <span className="-ms-3 flex">
      <AsideButton dialog={<TrialDialog {...job} defaultValues={defaultValues} />}>
        {trial ? `Really ${recorded.join(", ")}` : "Real grams and time"}
      </AsideButton>
    </span>
  );
}
