import { ShopError } from "@lbl/domain/values/shop-error";
import type { RequestHandler } from "express";
import { environment } from "../../runtime/environment";
import { replyWithError } from "../error-reply";
import { routeMatcher } from "../guards/route-pattern";

const startsSession = routeMatcher(["POST /auth/session"]);

/**
 * Behind HTTPS the login's cookie is Secure. A browser on a plain http page drops it without a
 * word, and the dashboard would show its login form again and again.
 */
export const refusePlainLogin: RequestHandler = (req, res, next) => {
  const { PUBLIC_URL } = environment();
  const isPlain = PUBLIC_URL.startsWith("https:") && req.headers.origin?.startsWith("http:");
  if (!isPlain || !startsSession(req)) return next();
  const message = `Logging in needs a secure connection. Open ${PUBLIC_URL}/app instead. If the shop has no HTTPS yet, set PUBLIC_URL to the http:// address that you are using.`;
  replyWithError(new ShopError("forbidden", message), req, res, next);
};
