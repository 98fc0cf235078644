import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { z } from "zod";

type LoginRequest = MedusaRequest<Record<string, unknown> | undefined>;

const TOO_SHORT = "A password needs at least 8 characters.";
const newPassword = z.object({ password: z.string(TOO_SHORT).min(8, TOO_SHORT) });

/** A phone starts an address with a capital and ends it with a space. Medusa compares exactly. */
export function tidyLoginAddress(
  { body = {} }: LoginRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  for (const name of ["email", "identifier"]) {
    const typed = body[name];
    if (typeof typed === "string") body[name] = typed.trim().toLowerCase();
  }
  next();
}

/** Medusa takes a password of any length, and reports success when there is none. */
export function checkNewPassword(
  req: LoginRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  parseInput(newPassword, req.body);
  next();
}
