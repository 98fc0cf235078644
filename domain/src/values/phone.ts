import { parsePhoneNumberFromString } from "libphonenumber-js/min";

/** Gives the international form, `+27821234567`. A number with no country code is South African. */
export function parsePhone(typed: string): string | null {
  const text = typed.replace(/\p{Cf}/gu, "").trim();
  const phone = parsePhoneNumberFromString(text, { defaultCountry: "ZA", extract: false });
  if (!phone?.isValid() || phone.ext) return null;
  // The library accepts some South African numbers that are a digit short or long.
  if (phone.countryCallingCode === "27" && phone.nationalNumber.length !== 9) return null;
  return phone.number;
}

/** `082 123 4567` at home, `+266 5012 3456` abroad. */
export function formatPhone(international: string): string {
  const phone = parsePhoneNumberFromString(international);
  if (!phone) return international;
  return phone.countryCallingCode === "27" ? phone.formatNational() : phone.formatInternational();
}

export function isSouthAfricanMobile(international: string): boolean {
  return /^\+27(?:[67]\d|8[1-5])\d{7}$/.test(international);
}
