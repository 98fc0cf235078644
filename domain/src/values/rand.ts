/** Amounts are VAT-inclusive rand at the edges, and whole cents wherever they are compared or added. */

export const CURRENCY = "zar";

export const VAT_PERCENT = 15;

/** The largest amount that any price, payment or refund may have, in rand. */
export const MAX_AMOUNT = 1_000_000;

/** Rounds half up. The detour through text keeps 1.005 from becoming 100.4999… */
export function toCents(rand: number): number {
  return Math.round(Number((rand * 100).toFixed(6)));
}

export function toRand(cents: number): number {
  return cents / 100;
}

export function roundToCents(rand: number): number {
  return toRand(toCents(rand));
}

/** `1234.50`, for payment forms, feeds and markup. */
export function plainAmount(rand: number): string {
  return roundToCents(rand).toFixed(2);
}

/** `R 1 234.50`, whatever the reader's locale. */
export function formatRand(rand: number): string {
  const grouped = plainAmount(Math.abs(rand)).replace(/\B(?=(\d{3})+\.)/g, " ");
  return `${toCents(rand) < 0 ? "-" : ""}R ${grouped}`;
}

export function formatCents(cents: number): string {
  return formatRand(toRand(cents));
}

export type TypedAmount = { ok: true; rand: number } | { ok: false; message: string };

const AMOUNT_FORMS = [
  /^(?<whole>\d+)(?:[.,](?<cents>\d{0,2}))?$/,
  /^(?<whole>)[.,](?<cents>\d{1,2})$/,
  /^(?<whole>\d{1,3}(?: \d{3})+)(?:[.,](?<cents>\d{0,2}))?$/,
  /^(?<whole>\d{1,3}(?:,\d{3})+)(?:\.(?<cents>\d{1,2}))?$/,
  /^(?<whole>\d{1,3}(?:\.\d{3})+)(?:,(?<cents>\d{1,2}))?$/,
];

/** Reads an amount as people type it: `99.50`, `99,50`, `R1 299,00`. Never guesses at `1,299`. */
export function parseAmount(typed: string): TypedAmount {
  const text = typed
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?:ZAR|R) ?| ?ZAR$/gi, "");
  if (/^\d{1,3}[.,]\d{3}$/.test(text)) {
    const thousands = formatRand(Number(text.replace(/[.,]/, "")));
    const decimal = formatRand(Number(text.replace(",", ".")));
    return {
      ok: false,
      message: `Do you mean ${thousands} or ${decimal}? Type it with two decimals.`,
    };
  }
  for (const form of AMOUNT_FORMS) {
    const { whole, cents } = form.exec(text)?.groups ?? {};
    if (whole !== undefined) {
      return { ok: true, rand: Number(`0${whole.replace(/\D/g, "")}.${cents ?? ""}`) };
    }
  }
  return { ok: false, message: "Enter an amount in rand, such as 99.50." };
}

/** `R 1 157.00` broken over two lines reads as R 1. */
export function keepAmountsWhole(text: string): string {
  return text.replace(/R \d[\d ]*\.\d\d/g, (amount) => amount.replaceAll(" ", "\u00a0"));
}
