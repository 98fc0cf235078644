import { type ErrorBody, isShopError, ShopError } from "@lbl/domain/values/shop-error";
import { getHttpResponseFromError } from "@medusajs/framework/http";
import { logger } from "@medusajs/framework/logger";
import type { NextFunction, Request, Response } from "express";
import { isLockTaken } from "../medusa/error-texts";
import { asError } from "../runtime/logging";
import { asOutage } from "../runtime/outages";
import { routeOf } from "../runtime/request-log";

const CODES: Record<number, string> = {
  400: "invalid_input",
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  413: "too_large",
};

/** Failures of Medusa's that the shop has a better answer for. */
function translated(error: Error): ShopError | undefined {
  if ("code" in error && error.code === "insufficient_inventory") {
    return new ShopError("out_of_stock", "There is not enough stock for this line.");
  }
  if (isLockTaken(error)) {
    return new ShopError(
      "not_allowed",
      "Another change to this cart is under way. Send one at a time.",
    );
  }
  if (error instanceof URIError)
    return new ShopError("invalid_input", "The address is not well-formed.");
  return asOutage(error);
}

/** Medusa's error shape, with a stable code. Its own handler would replace the message of a 409. */
export function replyWithError(
  thrown: unknown,
  req: Pick<Request, "method" | "route" | "originalUrl">,
  res: Response,
  next: NextFunction,
): void {
  if (res.headersSent) return next(thrown);
  // The route may have named another type before it failed.
  res.type("json");
  const expected = isShopError(thrown) ? thrown : translated(asError(thrown));
  const logFailure = (cause: unknown): void =>
    logger.error(`${req.method} ${routeOf(req)} failed`, asError(cause));
  if (expected) {
    const { status, type, code, message, issues, retryAfterSeconds } = expected;
    // Turning a crowd away is no failure, and each request has its own line in the log.
    if (code === "busy" && expected.cause) logFailure(expected.cause);
    if (retryAfterSeconds) res.set("Retry-After", String(retryAfterSeconds));
    res.status(status).json({ type, code, message, issues } satisfies ErrorBody);
    return;
  }
  const { statusCode, body } = getHttpResponseFromError(thrown);
  if (statusCode >= 500) logFailure(thrown);
  res.status(statusCode).json({ ...body, code: body.code ?? CODES[statusCode] ?? "unknown_error" });
}
