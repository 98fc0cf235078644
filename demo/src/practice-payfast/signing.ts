import { createHash } from "node:crypto";

/** Written apart from the shop's own signing, byte by byte, so that each checks the other. */

export type Pairs = [string, string][];

function encode(value: string): string {
  return Array.from(Buffer.from(value), (byte) => {
    const char = String.fromCharCode(byte);
    if (/[\w.-]/.test(char)) return char;
    return char === " " ? "+" : `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  }).join("");
}

export function serialize(pairs: Pairs): string {
  return pairs.map(([name, value]) => `${name}=${encode(value)}`).join("&");
}

export function digest(pairs: Pairs): string {
  return createHash("md5").update(serialize(pairs)).digest("hex");
}

/** The fields that the shop may send, in the order that PayFast signs them. */
const FORM_FIELDS = `merchant_id merchant_key return_url cancel_url notify_url name_first name_last
  email_address cell_number m_payment_id amount item_name item_description`.split(/\s+/);

export function formSignature(form: URLSearchParams, passphrase: string): string {
  const pairs: Pairs = FORM_FIELDS.map((name) => [
    name,
    form.get(name)?.replace(/^ +| +$/g, "") ?? "",
  ]);
  return digest([...pairs.filter(([, value]) => value), ["passphrase", passphrase]]);
}

export function apiSignature(pairs: Pairs, passphrase: string): string {
  const all: Pairs = [...pairs, ["passphrase", passphrase]];
  return digest(all.sort(([a], [b]) => a.localeCompare(b, "en")));
}
