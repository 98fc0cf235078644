import { LIMITS } from "@lbl/domain/values/limits";
import { type ReactNode, useState } from "react";
import { TextArea, TextField } from "../../ui/field.tsx";
import type { Draft } from "./draft.ts";
import { namesCompany } from "./read-draft.ts";
import type { StepForm } from "./step-form.ts";

/** Folded away until it is asked for. While it holds anything it stays open, so that no fault is out of sight. */
export function CompanyFields({
  draft,
  field,
}: { draft: Draft } & Pick<StepForm, "field">): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const isFilled = namesCompany(draft);
  return (
    <details
      open={isAsked || isFilled}
      className="mb-3"
      onFocus={({ target }) => target.matches("input, textarea") && setAsked(true)}
    >
      <summary
        className="link cursor-pointer py-2.5"
        onClick={(event) => {
          event.preventDefault();
          setAsked(!isAsked);
        }}
      >
        Buying for a company?
      </summary>
      <p className="mb-4 text-sm text-muted">
        The invoice is made out to it. Leave these empty if it is for you.
      </p>
      <TextField
        label="Company"
        autoComplete="organization"
        maxLength={LIMITS.addressLine}
        {...field("company_name")}
      />
      <TextArea
        label="Company Address"
        rows={2}
        maxLength={LIMITS.companyAddress}
        {...field("company_address")}
      />
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        <TextField
          label="VAT Number (Optional)"
          inputMode="numeric"
          {...field("company_vat_number")}
        />
        <TextField
          label="Order Number (Optional)"
          maxLength={LIMITS.orderNumber}
          {...field("company_order_number")}
        />
      </div>
    </details>
  );
}
