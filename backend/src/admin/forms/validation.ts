import {
  type FieldErrors,
  type FieldValues,
  get,
  type Path,
  type Resolver,
  set,
  type UseFormReturn,
} from "react-hook-form";
import type { z } from "zod";
import { ApiError } from "../admin-api";
import { tellFailed } from "./outcome";
import { ExplainedInForm } from "./use-once";

/** The field that an issue belongs to: one on `features.3` belongs to the text box `features`. */
function fieldAt(values: FieldValues, path: PropertyKey[]): string {
  const names = path.map((_, depth) => path.slice(0, depth + 1).join("."));
  return names.find((name) => typeof get(values, name) !== "object") ?? path.join(".");
}

/**
 * Checks a form with the schema that the server will use. Fields carry the names of the request's
 * body, which `toBody` makes from what was typed, so that each issue lands on its field.
 */
export function schemaResolver<Values extends FieldValues>(
  schema: z.ZodType,
  toBody: (values: Values) => unknown = (values) => values,
): Resolver<Values> {
  return (values) => {
    const { error } = schema.safeParse(toBody(values));
    if (!error) return { values, errors: {} };
    const errors: FieldErrors<Values> = {};
    // Backwards, so that a field's first issue is the one that stays.
    for (const { path, message } of error.issues.toReversed()) {
      set(errors, fieldAt(values, path), { type: "schema", message });
    }
    return { values: {}, errors };
  };
}

/** Shows why a save failed: in a toast, and on the fields that the server named. */
export function showFailure<Values extends FieldValues>(
  form: Pick<UseFormReturn<Values>, "setError">,
  title: string,
  error: unknown,
): void {
  if (error instanceof ExplainedInForm) return;
  const issues = error instanceof ApiError ? error.issues : [];
  issues.forEach(({ path, message }, index) => {
    // Safe: fields are named as the body is, and an error on any other name shows nowhere.
    form.setError(path as Path<Values>, { message }, { shouldFocus: index === 0 });
  });
  const reason = issues[0] ?? (error instanceof Error ? error : undefined);
  tellFailed(title, reason);
}

/** `1 200` is 1200. Anything but digits is NaN, which the schema refuses in its own words. */
export function typedCount(typed: string): number {
  const digits = typed.replace(/\s/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export function blankAsNull(typed: string): string | null {
  return typed.trim() === "" ? null : typed;
}

export function optionalCount(typed: string): number | null {
  return blankAsNull(typed) === null ? null : typedCount(typed);
}

/** Two decimals at most, as a measured model's grams have many and three would be asked about. */
export function shownMeasure(measure: number | null = null): string {
  return measure === null ? "" : String(Number(measure.toFixed(2)));
}

/** Sending only this leaves alone what was changed elsewhere while the form was open. */
export function changedPart<Body extends object>(
  before: Partial<Record<keyof Body, unknown>>,
  after: Body,
): Partial<Body> {
  const changed: Partial<Body> = {};
  for (const key in after) {
    if (JSON.stringify(after[key]) !== JSON.stringify(before[key])) changed[key] = after[key];
  }
  return changed;
}

/** After a lost reply the shop may hold any of `befores`, so a field that was put back is sent too. */
export function changedSince<Body extends object>(befores: Body[], after: Body): Partial<Body> {
  return befores.reduce<Partial<Body>>(
    (all, before) => ({ ...all, ...changedPart(before, after) }),
    {},
  );
}
