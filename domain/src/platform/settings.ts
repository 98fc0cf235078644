import { z } from "zod";
import {
  amount,
  color,
  email,
  line,
  measure,
  paragraphs,
  phone,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

const digits = (min: number, max: number, message: string) =>
  line(40)
    .overwrite((text) => text.replace(/[\s-]/g, ""))
    .regex(new RegExp(`^\\d{${min},${max}}$`), message);

const bankAccountSchema = z.object({
  bank: requiredLine(LIMITS.name),
  account_name: requiredLine(LIMITS.name),
  account_number: digits(6, 16, "Enter the account number, digits only."),
  branch_code: digits(6, 6, "A branch code has six digits."),
});

const policy = paragraphs(20_000).nullable();

/** What the shop keeps itself. Shipping prices, the threshold and the VAT rate live in Medusa. */
export const settingsSchema = z.object({
  name: requiredLine(LIMITS.name),
  email: email.nullable(),
  phone: phone.nullable(),
  whatsapp: phone.nullable(),
  hours: requiredLine(200),
  collection_address: requiredLine(300),
  legal_details: paragraphs(500).nullable(),
  bank_account: bankAccountSchema.nullable(),
  vat_number: digits(10, 10, "A VAT number has ten digits and starts with 4.")
    .startsWith("4", "A VAT number has ten digits and starts with 4.")
    .nullable(),
  payfast_expiry_hours: measure(1, 24 * 14),
  transfer_overdue_days: wholeNumber(1, 30),
  transfer_expiry_days: wholeNumber(1, 60),
  unpaid_units_limit: wholeNumber(1, LIMITS.stock),
  print_hours_per_day: measure(1, 1000),
  printer_cost_per_hour: amount.describe("Power and wear, for the reports. It is in no price"),
  colors_out: z.array(color),
  pause_message: requiredLine(300).nullable(),
  returns_policy: policy,
  terms_policy: policy,
  privacy_policy: policy,
});

export type BankAccount = z.infer<typeof bankAccountSchema>;
export type Settings = z.infer<typeof settingsSchema>;

/** Only what the owner changed is stored, so a new setting needs no migration. */
export const DEFAULT_SETTINGS: Settings = {
  name: "LBL 3D Printing",
  email: null,
  phone: null,
  whatsapp: null,
  hours: "Monday to Friday, 9am to 5pm",
  collection_address: "16 Alabama Cres, Pellissier, Bloemfontein",
  legal_details: null,
  bank_account: null,
  vat_number: null,
  payfast_expiry_hours: 24,
  transfer_overdue_days: 3,
  transfer_expiry_days: 7,
  unpaid_units_limit: 60,
  print_hours_per_day: 12,
  // A printer of R10 000 that lasts 4 000 hours, and 150 W at about R3.30 a kWh.
  printer_cost_per_hour: 3,
  colors_out: [],
  pause_message: null,
  returns_policy: null,
  terms_policy: null,
  privacy_policy: null,
};
