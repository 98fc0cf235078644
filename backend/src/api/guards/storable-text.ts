import { isStorable, UNSTORABLE } from "@lbl/domain/values/fields";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";

const DEEPEST = 20;

function check(value: unknown, path: string[]): void {
  if (typeof value === "string" && !isStorable(value))
    throw invalidField(path.join("."), UNSTORABLE);
  if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return;
  if (path.length > DEEPEST) throw invalidField(path.join("."), "Is nested too deeply.");
  for (const [key, inner] of Object.entries(value)) {
    check(key, path);
    check(inner, [...path, key]);
  }
}

/** Medusa's own routes answer 500 to a NUL, half an emoji or a negative limit. */
export function refuseUnstorableInput(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  if (req.path.includes("%00")) throw invalidField("url", UNSTORABLE);
  check(req.query, []);
  check(req.body, []);
  for (const name of ["limit", "offset"]) {
    const value = req.query[name];
    if (value !== undefined && (typeof value !== "string" || !/^\d{1,9}$/.test(value))) {
      throw invalidField(name, "Must be a whole number, 0 or more.");
    }
  }
  next();
}
