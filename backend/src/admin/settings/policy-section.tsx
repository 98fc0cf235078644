import { DEFAULT_ESTIMATOR_SETTINGS, filesKeptDays } from "@lbl/domain/mesh/settings";
import { type PolicyFacts, type PolicyName, standardPolicy } from "@lbl/domain/content/policies";
import { POLICY_FORMAT_HINT } from "@lbl/domain/content/policy-format";
import { Button, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useController } from "react-hook-form";
import { ParagraphsField } from "../forms/fields";
import { useEstimator } from "../quotes/quote-queries";
import { FormSection } from "../forms/form-section";
import { TAP_TARGET } from "../page/tap-target";
import type { SettingsValues } from "./settings-values";

function Policy({
  name,
  title,
  facts,
}: {
  name: PolicyName;
  title: string;
  facts: PolicyFacts;
}): ReactNode {
  const { field } = useController<SettingsValues, `${PolicyName}_policy`>({
    name: `${name}_policy`,
  });
  const isOwn = field.value !== "";
  // The box stays while it is emptied to start afresh.
  const [isOpen, setOpen] = useState(false);
  const set = (text: string): void => {
    field.onChange(text);
    setOpen(text !== "");
  };
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button
      type="button"
      variant="secondary"
      size="small"
      aria-label={`${label}: ${title}`}
      className={`${TAP_TARGET} shrink-0`}
      onClick={onClick}
    >
      {label}
    </Button>
  );

  return isOpen ? (
    <div className="flex flex-col gap-2">
      <ParagraphsField name={field.name} label={title} rows={14} hint={POLICY_FORMAT_HINT} />
      {button("Use the standard wording", () => set(""))}
    </div>
  ) : (
    <div className="flex items-center justify-between gap-3">
      <div>
        <Text size="small" weight="plus">
          {title}
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {isOwn ? "Your own wording" : "Standard wording"}
        </Text>
      </div>
      {button("Edit", () => set(isOwn ? field.value : standardPolicy(name, facts)))}
    </div>
  );
}

export function Policies({
  settings,
}: {
  settings: Omit<PolicyFacts, "files_kept_days">;
}): ReactNode {
  const { data: estimator = DEFAULT_ESTIMATOR_SETTINGS } = useEstimator();
  const facts = { ...settings, files_kept_days: filesKeptDays(estimator) };
  return (
    <FormSection
      id="policies"
      title="Policies"
      hint="The standard wording follows your settings. Your own stays as you write it."
    >
      <Policy name="returns" title="Return policy" facts={facts} />
      <Policy name="terms" title="Terms and conditions" facts={facts} />
      <Policy name="privacy" title="Privacy notice" facts={facts} />
    </FormSection>
  );
}
