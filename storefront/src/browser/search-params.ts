/** A query-string value that a route can rely on: text, trimmed and bounded, or absent. */
export function textParam(value: unknown, longest = 100): string | undefined {
  if (typeof value !== "string") return undefined;
  const text = value.replace(/\p{Cc}/gu, " ").trim();
  return text ? text.slice(0, longest) : undefined;
}

/** A page after the first. */
export function pageParam(value: unknown): number | undefined {
  const page = Number(value);
  return Number.isInteger(page) && page > 1 && page <= 10_000 ? page : undefined;
}
