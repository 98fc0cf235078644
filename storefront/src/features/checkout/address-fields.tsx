import { FULL_TAX_INVOICE_ABOVE } from "@lbl/domain/books/invoice";
import { PROVINCES } from "@lbl/domain/delivery/methods";
import { LIMITS } from "@lbl/domain/values/limits";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { SelectField, TextField } from "../../ui/field.tsx";
import type { StepForm } from "./step-form.ts";

export function AddressFields({ field }: Pick<StepForm, "field">): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
      <TextField
        label="Street Address"
        required
        autoComplete="address-line1"
        maxLength={LIMITS.addressLine}
        className="sm:col-span-2"
        {...field("address")}
      />
      <TextField
        label="Suburb (Optional)"
        autoComplete="address-line2"
        maxLength={LIMITS.name}
        {...field("suburb")}
      />
      <TextField
        label="City"
        required
        autoComplete="address-level2"
        maxLength={LIMITS.name}
        {...field("city")}
      />
      <SelectField label="Province" required autoComplete="address-level1" {...field("province")}>
        <option value="">Select a province</option>
        {PROVINCES.map((province) => (
          <option key={province}>{province}</option>
        ))}
      </SelectField>
      <TextField
        label="Postal Code"
        required
        inputMode="numeric"
        autoComplete="postal-code"
        {...field("postal_code")}
      />
    </div>
  );
}

export function InvoiceAddress({ field }: Pick<StepForm, "field">): ReactNode {
  return (
    <fieldset>
      <legend className="text-lg font-bold">Address for your tax invoice</legend>
      <p className="mb-4 text-sm text-muted">
        Above {formatRand(FULL_TAX_INVOICE_ABOVE)}, a tax invoice must show your address.
      </p>
      <AddressFields field={field} />
    </fieldset>
  );
}
