function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for equal values, whatever order their keys were written in. */
export function stableJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}
