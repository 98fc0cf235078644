import { email } from "@lbl/domain/values/fields";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { z } from "@medusajs/framework/zod";

const address = z
  .string()
  .overwrite((typed) => email.safeParse(typed).data ?? typed)
  .optional();
const addresses = z.looseObject({ email: address, identifier: address });

const TOO_SHORT = "A password needs at least 8 characters.";
const newPassword = z.object({ password: z.string(TOO_SHORT).min(8, TOO_SHORT) });

/** A phone starts an address with a capital and ends it with a space. Medusa compares exactly. */
export function tidyLoginAddress(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  req.body = addresses.safeParse(req.body).data ?? req.body;
  next();
}

/** Medusa takes a password of any length, and reports success when there is none. */
export function checkNewPassword(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  parseInput(newPassword, req.body);
  next();
}
