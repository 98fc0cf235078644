import type { z } from "zod";
import { invalidInput } from "./shop-error.ts";

const MOST_ISSUES = 20;

/** Parses outside input, or throws a 400 that names each bad field. `within` is put before the names. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  within?: string,
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidInput(
    parsed.error.issues.slice(0, MOST_ISSUES).map(({ path, message }) => ({
      path: (within ? [within, ...path] : path).join("."),
      message,
    })),
  );
}
