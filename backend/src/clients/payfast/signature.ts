import { createHash } from "node:crypto";

/**
 * PayFast signs in three ways, all as the MD5 of `name=value&…` in PHP's `urlencode`. They differ
 * in the order of the fields, in blanks, and in where the passphrase goes.
 */

export type Field = [name: string, value: string];

/** The documented order, which holds whatever order the form is built in. */
const FORM_ORDER = [
  "merchant_id",
  "merchant_key",
  "return_url",
  "cancel_url",
  "notify_url",
  "fica_idnumber",
  "name_first",
  "name_last",
  "email_address",
  "cell_number",
  "m_payment_id",
  "amount",
  "item_name",
  "item_description",
  ...[1, 2, 3, 4, 5].map((n) => `custom_int${n}`),
  ...[1, 2, 3, 4, 5].map((n) => `custom_str${n}`),
  "email_confirmation",
  "confirmation_address",
  "payment_method",
];

function phpUrlencode(value: string): string {
  return encodeURIComponent(value)
    .replace(/[!'()*~]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");
}

/** Unlike JavaScript's, PHP's `trim` leaves a no-break space. */
function phpTrim(value: string): string {
  return value.replace(/^[ \t\n\r\v\0]+|[ \t\n\r\v\0]+$/g, "");
}

export function parameterString(fields: Field[]): string {
  return fields.map(([name, value]) => `${name}=${phpUrlencode(value)}`).join("&");
}

function md5(fields: Field[]): string {
  return createHash("md5").update(parameterString(fields)).digest("hex");
}

function withPassphrase(fields: Field[], passphrase: string | null): Field[] {
  return passphrase ? [...fields, ["passphrase", passphrase]] : fields;
}

/** The fields to post: in order, trimmed, without blanks, and with the signature last. */
export function signForm(fields: Field[], passphrase: string | null): Field[] {
  const position = ([name]: Field): number =>
    FORM_ORDER.includes(name) ? FORM_ORDER.indexOf(name) : FORM_ORDER.length;
  const posted = fields
    .map(([name, value]): Field => [name, phpTrim(value)])
    .filter(([, value]) => value !== "")
    .sort((a, b) => position(a) - position(b));
  return [...posted, ["signature", md5(withPassphrase(posted, passphrase && phpTrim(passphrase)))]];
}

/** Over the fields as they came, blanks and all. */
export function noticeSignature(fields: Field[], passphrase: string | null): string {
  return md5(withPassphrase(fields, passphrase));
}

export function apiSignature(fields: Field[], passphrase: string): string {
  return md5(withPassphrase(fields, passphrase).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
