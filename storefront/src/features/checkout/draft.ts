import type { Locker } from "@lbl/domain/delivery/locker-schemas";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { fieldsOf, stored } from "../../browser/stored.ts";

const NOTHING_TYPED = {
  first_name: "",
  last_name: "",
  email: "",
  phone: "",
  company_name: "",
  company_address: "",
  company_vat_number: "",
  company_order_number: "",
  method: "",
  address: "",
  suburb: "",
  city: "",
  province: "",
  postal_code: "",
  notes: "",
  /** What is in its field. Once it is applied, the basket has it. */
  promo_code: "",
  /** From the last review, so that the reference stays the same. */
  cart_id: "",
  /** The order or the quotation that it was filled in from. */
  started_from: "",
};

export type TypedField = keyof typeof NOTHING_TYPED;

/** What the shopper has typed, exactly as they typed it. */
export type Draft = typeof NOTHING_TYPED & { locker: Locker | null };

function isLocker(json: unknown): json is Locker {
  const { code, name, address } = fieldsOf(json);
  return [code, name, address].every((text) => typeof text === "string");
}

/** By hand, as the cart reads it too and loads no zod. */
function parseDraft(json: unknown): Draft {
  const { locker, ...fields } = fieldsOf(json);
  const typed = Object.entries(fields).filter(
    ([name, text]) => name in NOTHING_TYPED && typeof text === "string",
  );
  return {
    ...NOTHING_TYPED,
    ...Object.fromEntries(typed),
    locker: isLocker(locker) ? locker : null,
  };
}

/** Kept for this tab only: it survives a reload, but is not left on a shared computer. */
export const storedDraft = stored("sessionStorage", "checkout", parseDraft);

export function changeDraft(change: Partial<Draft>): void {
  storedDraft.set({ ...storedDraft.get(), ...change });
}

function companyFields(company: Partial<OwnTracking["company"]>): object {
  return Object.fromEntries(
    Object.entries(company ?? {}).map(([name, text]) => [`company_${name}`, text]),
  );
}

/** Puts a cancelled order's details back in the form, unless a new order has got past its first step. */
export function restoreDraft(order: OwnTracking): void {
  if (storedDraft.get().method) return;
  const { customer, company, customer_phone: phone, delivery, notes, promo_code } = order;
  storedDraft.set(
    parseDraft({ ...customer, ...companyFields(company), ...delivery, phone, notes, promo_code }),
  );
}

/** Starts from what the owner knows of the buyer, and keeps what has been typed in this tab, unless for another. */
export function startDraftFrom(
  known: Partial<Draft>,
  company: Partial<OwnTracking["company"]>,
): void {
  const draft = storedDraft.get();
  const isAnothers = draft.started_from !== "" && draft.started_from !== known.started_from;
  const typed = isAnothers ? [] : Object.entries(draft).filter(([, value]) => value);
  storedDraft.set(
    parseDraft({ ...known, ...companyFields(company), ...Object.fromEntries(typed) }),
  );
}
