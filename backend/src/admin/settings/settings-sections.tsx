import type { ReactNode } from "react";
import { useFormState, useWatch } from "react-hook-form";
import { ColorChips } from "../colors/color-fields";
import {
  AmountField,
  CountField,
  MeasureField,
  ParagraphsField,
  SwitchField,
  TextField,
} from "../forms/fields";
import { FormSection } from "../forms/form-section";
import type { SettingsValues } from "./settings-values";

const PAIRS = "grid grid-cols-1 gap-4 md:grid-cols-2";

export function Pause(): ReactNode {
  const paused = useWatch<SettingsValues, "paused">({ name: "paused" });
  return (
    <FormSection id="pause" title="Holiday pause">
      <SwitchField
        name="paused"
        label="Pause new orders"
        hint="Shoppers can still browse, and pay for or track an order that they have."
      />
      {paused && <ParagraphsField name="pause_message" label="Message to shoppers" rows={2} />}
    </FormSection>
  );
}

export function Filament(): ReactNode {
  return (
    <FormSection
      id="colours"
      title="Out of filament"
      hint="Tap a colour that you have run out of. Only what is on the shelf can then be ordered in it."
    >
      <ColorChips name="colors_out" />
    </FormSection>
  );
}

export function Business(): ReactNode {
  return (
    <FormSection id="shop" title="Your shop">
      <div className={PAIRS}>
        <TextField name="name" label="Shop name" />
        <TextField name="hours" label="Business hours" />
      </div>
      <TextField name="collection_address" label="Collection address" />
      <ParagraphsField
        name="legal_details"
        label="Legal details"
        optional
        rows={2}
        hint="Your full name or registered name, legal status and any registration number."
      />
    </FormSection>
  );
}

export function Contacts(): ReactNode {
  return (
    <FormSection
      id="contact"
      title="Contact details"
      hint="Shown to shoppers. One left empty is not shown."
    >
      <TextField name="email" label="E-mail address" inputMode="email" autoCapitalize="none" />
      <div className={PAIRS}>
        <TextField name="phone" label="Phone number" type="tel" />
        <TextField name="whatsapp" label="WhatsApp number" type="tel" />
      </div>
    </FormSection>
  );
}

export function Shipping(): ReactNode {
  return (
    <FormSection id="shipping" title="Shipping" hint="Collection is always free.">
      <div className="grid grid-cols-2 gap-4">
        <AmountField name="locker_to_locker_price" label="Locker to Locker" />
        <AmountField name="locker_to_door_price" label="Locker to Door" />
        <AmountField
          name="free_shipping_from"
          label="Free shipping from"
          hint="Goods after discounts, for both methods."
          className="max-md:col-span-2"
        />
      </div>
    </FormSection>
  );
}

export function Bank(): ReactNode {
  const { dirtyFields } = useFormState<SettingsValues>();
  return (
    <FormSection
      id="bank"
      title="Bank details"
      hint="Where shoppers send transfers. Empty all four to stop offering bank transfer."
    >
      <div className={PAIRS}>
        <TextField name="bank_account.bank" label="Bank" />
        <TextField name="bank_account.account_name" label="Account name" />
        <CountField name="bank_account.account_number" label="Account number" />
        <CountField name="bank_account.branch_code" label="Branch code" />
      </div>
      {Object.values(dirtyFields.bank_account ?? {}).some(Boolean) && (
        <TextField
          name="password"
          label="Your password"
          type="password"
          autoComplete="current-password"
          hint="Needed to change bank details. You are also told of the change by e-mail."
        />
      )}
    </FormSection>
  );
}

export function Printing(): ReactNode {
  return (
    <FormSection id="printing" title="Printing">
      <MeasureField
        name="print_hours_per_day"
        label="Printing hours in a business day"
        hint="For all your printers together. With the print queue, it sets the dispatch dates that shoppers see."
      />
      <AmountField
        name="printer_cost_per_hour"
        label="What an hour of printing costs you"
        hint="Power and wear. The R3 that it starts at is only a guess. It counts towards the cost of later sales in Reports, and changes no price."
      />
    </FormSection>
  );
}

export function Vat(): ReactNode {
  return (
    <FormSection id="vat" title="VAT">
      <CountField
        name="vat_number"
        label="VAT number"
        optional
        hint="With a number, new orders include 15% VAT. What shoppers pay stays the same."
      />
    </FormSection>
  );
}

export function UnpaidOrders(): ReactNode {
  return (
    <FormSection
      id="payments"
      title="Unpaid orders"
      hint="An unpaid order holds its stock until it is cancelled."
    >
      <div className={PAIRS}>
        <CountField
          name="transfer_overdue_days"
          label="A transfer is overdue after (business days)"
        />
        <CountField
          name="transfer_expiry_days"
          label="Cancel a transfer order after (business days)"
        />
        <MeasureField name="payfast_expiry_hours" label="Cancel a PayFast order after (hours)" />
        <CountField
          name="unpaid_units_limit"
          label="Most units in a shopper's further unpaid orders"
        />
      </div>
    </FormSection>
  );
}
