import type { RequestHandler } from "express";
import { refuseIfLineIsFull } from "../../runtime/shoppers-line";
import { routeMatcher } from "./route-pattern";

const joinsLine = routeMatcher([
  "POST /store/checkouts",
  "POST /store/checkouts/*/place",
  "POST /store/carts/*/complete",
]);

/**
 * Turns a shopper away before any work is done for them, and before their rate limit counts the try.
 * A call from another origin goes on, to be refused behind Medusa's CORS headers.
 */
export const refuseWhenFull: RequestHandler = (req, _res, next) => {
  const isFromElsewhere = ["same-site", "cross-site"].includes(req.get("sec-fetch-site") ?? "");
  if (joinsLine(req) && !isFromElsewhere) refuseIfLineIsFull();
  next();
};
