import { LIMITS } from "@lbl/domain/values/limits";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { CompanyFields } from "./company-fields.tsx";
import type { Draft } from "./draft.ts";
import { readCompany, readCustomer } from "./read-draft.ts";
import { useStepForm } from "./step-form.ts";
import { STEP_FORM } from "./steps.ts";

interface Props {
  draft: Draft;
  /** The step that comes next. */
  onTo?: "Shipping" | "Review";
  next: () => void;
}

export function CustomerStep({ draft, onTo = "Shipping", next }: Props): ReactNode {
  const faults = readCustomer(draft).error ?? readCompany(draft).error;
  const { field, refused, onSubmit } = useStepForm(draft, faults, next);
  const hasGap = [draft.first_name, draft.last_name, draft.email, draft.phone].some(
    (text) => !text.trim(),
  );
  return (
    <form id={STEP_FORM} noValidate onSubmit={onSubmit}>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        <TextField
          label="First Name"
          required
          autoComplete="given-name"
          maxLength={LIMITS.name}
          {...field("first_name")}
        />
        <TextField
          label="Last Name"
          required
          autoComplete="family-name"
          maxLength={LIMITS.name}
          {...field("last_name")}
        />
        <TextField
          label="Email"
          type="email"
          required
          autoComplete="email"
          hint="For your confirmation and order link."
          {...field("email")}
        />
        <TextField
          label="Phone"
          type="tel"
          required
          autoComplete="tel"
          hint="A mobile number, for the courier."
          {...field("phone")}
        />
      </div>
      <CompanyFields draft={draft} field={field} />
      {refused() && hasGap && (
        <Notice tone="bad" className="mb-4">
          Missing information: Please fill in all required fields in the customer information
          section.
        </Notice>
      )}
      <Button type="submit" className="mt-2 max-sm:w-full">
        Continue to {onTo}
        <Icon name="arrow" />
      </Button>
    </form>
  );
}
