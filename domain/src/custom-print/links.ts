/** The highest number that PostgreSQL's integer holds. */
const LAST_NUMBER = 2 ** 31 - 1;

/** A custom print's id from a number or from an address, or null when it cannot be one. */
export function parsePrintId(given: unknown): number | null {
  const id = typeof given === "string" && /^\d{1,10}$/.test(given) ? Number(given) : given;
  return typeof id === "number" && Number.isInteger(id) && id >= 1 && id <= LAST_NUMBER ? id : null;
}

/** Numbers can be guessed, so a private print opens only with its key. */
export function customPrintPath(id: number, key?: string): string {
  return `/custom-print/${id}${key ? `?key=${key}` : ""}`;
}
