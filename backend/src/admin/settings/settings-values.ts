import type { Body } from "@lbl/domain/api/calls";
import type { OwnerSettings } from "@lbl/domain/platform/owner-settings";
import type { BankAccount } from "@lbl/domain/platform/settings";
import type { Color } from "@lbl/domain/values/palette";
import { formatPhone } from "@lbl/domain/values/phone";
import { plainAmount } from "@lbl/domain/values/rand";
import { blankAsNull, changedSince, shownMeasure, typedCount } from "../forms/validation";

type TextName = Exclude<keyof OwnerSettings, "bank_account" | "colors_out"> | "password";

/** The settings as they are typed. */
export interface SettingsValues extends Record<TextName, string> {
  bank_account: BankAccount;
  colors_out: Color[];
  paused: boolean;
}

type SettingsBody = Body<"POST /admin/shop/settings">;

const NO_ACCOUNT = { bank: "", account_name: "", account_number: "", branch_code: "" };
const USUAL_PAUSE = "We are on a short break. Please come back soon.";

export function toSettingsValues(settings: OwnerSettings): SettingsValues {
  return {
    name: settings.name,
    email: settings.email ?? "",
    phone: formatPhone(settings.phone ?? ""),
    whatsapp: formatPhone(settings.whatsapp ?? ""),
    hours: settings.hours,
    collection_address: settings.collection_address,
    legal_details: settings.legal_details ?? "",
    bank_account: settings.bank_account ?? NO_ACCOUNT,
    password: "",
    vat_number: settings.vat_number ?? "",
    locker_to_locker_price: plainAmount(settings.locker_to_locker_price),
    locker_to_door_price: plainAmount(settings.locker_to_door_price),
    free_shipping_from: plainAmount(settings.free_shipping_from),
    payfast_expiry_hours: shownMeasure(settings.payfast_expiry_hours),
    transfer_overdue_days: String(settings.transfer_overdue_days),
    transfer_expiry_days: String(settings.transfer_expiry_days),
    unpaid_units_limit: String(settings.unpaid_units_limit),
    print_hours_per_day: shownMeasure(settings.print_hours_per_day),
    printer_cost_per_hour: plainAmount(settings.printer_cost_per_hour),
    colors_out: settings.colors_out,
    paused: settings.pause_message !== null,
    pause_message: settings.pause_message ?? USUAL_PAUSE,
    returns_policy: settings.returns_policy ?? "",
    terms_policy: settings.terms_policy ?? "",
    privacy_policy: settings.privacy_policy ?? "",
  };
}

function toSettingsBody({
  paused,
  password,
  ...values
}: SettingsValues): Required<Omit<SettingsBody, "password">> {
  return {
    ...values,
    email: blankAsNull(values.email),
    phone: blankAsNull(values.phone),
    whatsapp: blankAsNull(values.whatsapp),
    legal_details: blankAsNull(values.legal_details),
    bank_account: Object.values(values.bank_account).some(blankAsNull) ? values.bank_account : null,
    vat_number: blankAsNull(values.vat_number),
    transfer_overdue_days: typedCount(values.transfer_overdue_days),
    transfer_expiry_days: typedCount(values.transfer_expiry_days),
    unpaid_units_limit: typedCount(values.unpaid_units_limit),
    pause_message: paused ? values.pause_message : null,
    returns_policy: blankAsNull(values.returns_policy),
    terms_policy: blankAsNull(values.terms_policy),
    privacy_policy: blankAsNull(values.privacy_policy),
  };
}

/** What was edited, with the password if that includes the bank details. */
export function toSettingsChange(befores: SettingsValues[], values: SettingsValues): SettingsBody {
  const change = changedSince(befores.map(toSettingsBody), toSettingsBody(values));
  return "bank_account" in change ? { ...change, password: values.password } : change;
}
