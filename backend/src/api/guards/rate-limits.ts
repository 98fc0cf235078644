import { ShopError } from "@lbl/domain/shop-error";
import type { RequestHandler } from "express";
import onHeaders from "on-headers";
import { RateLimiterRes } from "rate-limiter-flexible";
import { environment } from "../../runtime/environment";
import { rateCounter } from "../../runtime/rate-counter";
import { routeMatcher } from "./route-pattern";

interface Limit {
  routes: string[];
  requests: number;
  minutes: number;
  /** Counts only the requests that get this status, so that guessing is limited and use is not. */
  onlyStatus?: number;
}

/** For each network address, and so set for the many shoppers that a mobile carrier puts behind one. */
export const RATE_LIMITS: Limit[] = [
  { routes: ["POST /auth/**"], requests: 15, minutes: 15, onlyStatus: 401 },
  { routes: ["WRITE /auth/**"], requests: 300, minutes: 5 },
  { routes: ["POST /auth/*/*/reset-password"], requests: 5, minutes: 15 },
  { routes: ["POST /admin/shop/settings"], requests: 5, minutes: 15, onlyStatus: 403 },
  { routes: ["* /store/tracking/**"], requests: 40, minutes: 10, onlyStatus: 404 },
  { routes: ["* /store/tracking/**"], requests: 600, minutes: 5 },
  { routes: ["GET /store/custom-prints/*"], requests: 40, minutes: 10, onlyStatus: 404 },
  {
    routes: ["POST /store/checkouts/*/place", "POST /store/carts/*/complete"],
    requests: 120,
    minutes: 10,
  },
  { routes: ["GET /invoices/**"], requests: 60, minutes: 5 },
  { routes: ["POST /store/uploads"], requests: 100, minutes: 10 },
  { routes: ["GET /store/uploads/**"], requests: 600, minutes: 10 },
  { routes: ["GET /files/*"], requests: 100, minutes: 10 },
  { routes: ["POST /store/quotes"], requests: 40, minutes: 10 },
  { routes: ["WRITE /store/**"], requests: 600, minutes: 5 },
  { routes: ["* /hooks/**", "* /practice/**"], requests: 600, minutes: 1 },
  { routes: ["GET /store/carts/**", "GET /store/shipping-options"], requests: 1200, minutes: 5 },
  { routes: ["GET /merchant-feed.xml"], requests: 60, minutes: 5 },
  { routes: ["GET /store/gallery/events"], requests: 600, minutes: 5 },
];

const limiters = RATE_LIMITS.map(({ routes, requests, minutes, onlyStatus }) => ({
  covers: routeMatcher(routes),
  counter: rateCounter([routes, onlyStatus], requests, minutes * 60),
  onlyStatus,
}));

function tooMany({ msBeforeNext }: RateLimiterRes): ShopError {
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new ShopError("rate_limited", `Too many tries. Please wait ${wait}.`, {
    retryAfterSeconds,
  });
}

export const limitRates: RequestHandler = async (req, res, next) => {
  if (environment().RATE_LIMITS === "off") return next();
  const visitor = req.ip ?? "";
  try {
    for (const { covers, counter, onlyStatus } of limiters) {
      if (!covers(req)) continue;
      // It is counted first and given back later, so that guesses sent all at once are counted too.
      if (onlyStatus) {
        onHeaders(res, () => void (res.statusCode === onlyStatus || counter.reward(visitor)));
      }
      await counter.consume(visitor);
    }
  } catch (refusal) {
    return next(refusal instanceof RateLimiterRes ? tooMany(refusal) : refusal);
  }
  next();
};
