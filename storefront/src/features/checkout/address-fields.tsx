import { PROVINCES } from "@lbl/domain/delivery/methods";
import { LIMITS } from "@lbl/domain/values/limits";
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
