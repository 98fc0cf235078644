import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { plainAmount, toCents, toRand } from "@lbl/domain/values/rand";
import { type Pairs, serialize } from "./signing.ts";

export interface PracticePayment {
  /** The notification without its signature, which is what a validate call must repeat. */
  notice: string;
  cents: number;
  refundedCents: number;
}

/** One file a payment, so that it can be validated and refunded after a restart. */
export async function readPayment(folder: string, id: string): Promise<PracticePayment | null> {
  if (!/^\d+$/.test(id)) return null;
  const text = await readFile(join(folder, `${id}.json`), "utf8").catch(() => null);
  // Only `writePayment` writes these files.
  return text === null ? null : (JSON.parse(text) as PracticePayment);
}

export async function writePayment(
  folder: string,
  id: string,
  payment: PracticePayment,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  const draft = join(folder, crypto.randomUUID());
  await writeFile(draft, JSON.stringify(payment));
  await rename(draft, join(folder, `${id}.json`));
}

/** 3.2% + R2. */
export const feeOf = (cents: number): number => Math.round(cents * 0.032) + 200;

/** A card payment as PayFast reports it, blank fields and all. */
export function makePayment(form: URLSearchParams, id: string): PracticePayment {
  const echo = (name: string): [string, string] => [name, form.get(name) ?? ""];
  const cents = toCents(Number(form.get("amount")));
  const fee = feeOf(cents);
  const notice: Pairs = [
    echo("m_payment_id"),
    ["pf_payment_id", id],
    ["payment_status", "COMPLETE"],
    echo("item_name"),
    echo("item_description"),
    ["amount_gross", plainAmount(toRand(cents))],
    ["amount_fee", plainAmount(toRand(-fee))],
    ["amount_net", plainAmount(toRand(cents - fee))],
    ...["str", "int"].flatMap((kind) => [1, 2, 3, 4, 5].map((n) => echo(`custom_${kind}${n}`))),
    ...["name_first", "name_last", "email_address", "merchant_id"].map(echo),
  ];
  return { notice: serialize(notice), cents, refundedCents: 0 };
}
