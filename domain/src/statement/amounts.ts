import { parseAmount, toCents } from "../values/rand.ts";

export type DecimalMark = "." | "," | null;

export const isBlank = (cell: string): boolean => /^[-–—]?$/.test(cell);

/** A figure that is right to the cent, with the noise that a spreadsheet's arithmetic leaves. */
const COMPUTED = /^\d+(?:[.,]\d+)?e[+-]?\d+$|^\d+[.,]\d{4,}$|^\d{4,}[.,]\d{3}$/i;

function unsignedCents(figure: string, mark: DecimalMark): number | null {
  if (COMPUTED.test(figure)) {
    const rand = Number(figure.replace(",", "."));
    return Math.abs(toCents(rand) - rand * 100) < 1e-3 ? toCents(rand) : null;
  }
  const groupMark = /^\d{1,3}([.,])\d{3}$/.exec(figure)?.[1];
  const typed = parseAmount(
    groupMark && mark && groupMark !== mark ? figure.replace(groupMark, "") : figure,
  );
  return typed.ok ? toCents(typed.rand) : null;
}

const SIGNED =
  /^(?<open>\()?(?<before>[+-])? ?(?:ZAR|R)? ?(?<after>[+-])? ?(?<figure>[\d.,][\d.,' ]*?(?:e[+-]?\d+)?) ?(?:ZAR)? ?(?<last>[+-]|[CDK][RT]|DB|\))?$/i;

/**
 * Signed cents, or null for what is no amount. `1,299` is one only when the rest of the file has
 * shown its decimal `mark`.
 */
export function readCents(cell: string, mark: DecimalMark = null): number | null {
  if (cell.length > 40) return null;
  const parts = SIGNED.exec(cell.replace(/[−–]/, "-"))?.groups;
  if (!parts?.figure || Boolean(parts.open) !== (parts.last === ")")) return null;
  const cents = unsignedCents(parts.figure.replaceAll("'", " "), mark);
  if (cents === null || !Number.isSafeInteger(cents)) return null;
  const negative = [parts.before, parts.after, parts.last].some((sign) =>
    /^[-)d]/i.test(sign ?? ""),
  );
  return negative && cents > 0 ? -cents : cents;
}

/** The mark that stands before the cents in these cells, if they agree. */
export function decimalMarkOf(cells: string[]): DecimalMark {
  const point = cells.some((cell) => /\.\d\d?(?!\d)/.test(cell));
  const comma = cells.some((cell) => /,\d\d?(?!\d)/.test(cell));
  if (point === comma) return null;
  return point ? "." : ",";
}
