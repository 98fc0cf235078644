import { unescape } from "node:querystring";
import { email as emailField } from "@lbl/domain/values/fields";
import { container } from "@medusajs/framework";
import type { Request } from "express";
import { hasLogin, orderOpenedBy, printOpenedBy } from "../../features/platform/credentials";
import { routeMatcher } from "./route-pattern";

export const LOGIN = "POST /auth/user/emailpass";
export const PASSWORD_RESET = "POST /auth/user/emailpass/reset-password";

/** What tells a request apart from the others that come from its network address. */
export interface Asker {
  /** The id of the order or custom print whose key it has. */
  holds?: string;
  /** The e-mail address that it logs in with, or asks a reset for. */
  email?: string;
  hasLogin?: boolean;
}

const isLogin = routeMatcher([LOGIN]);
const isReset = routeMatcher([PASSWORD_RESET]);
const isTracking = routeMatcher(["* /store/tracking/**"]);
const isInvoice = routeMatcher(["GET /invoices/**"]);
const isPrint = routeMatcher(["GET /store/custom-prints/*"]);

const fieldOf = (fields: unknown, name: string): unknown => Reflect.get(Object(fields), name);

/** Reads the body only where it has been parsed. */
export async function askerOf(req: Request): Promise<Asker> {
  if (isLogin(req) || isReset(req)) {
    const email = emailField.safeParse(fieldOf(req.body, isLogin(req) ? "email" : "identifier"));
    return email.success
      ? { email: email.data, hasLogin: await hasLogin(container, email.data) }
      : {};
  }
  const key = fieldOf(req.body, "key") ?? req.query.key;
  if (typeof key !== "string") return {};
  const segment = (at: number): string => unescape(req.path.split("/")[at] ?? "");
  if (isTracking(req)) return { holds: await orderOpenedBy(container, key, segment(3)) };
  if (isInvoice(req)) return { holds: await orderOpenedBy(container, key, segment(2)) };
  if (isPrint(req)) return { holds: await printOpenedBy(container, key, segment(3)) };
  return {};
}
