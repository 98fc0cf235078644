import { promisify } from "node:util";
import { ShopError } from "@lbl/domain/values/shop-error";
import { json, type Request, type RequestHandler, type Response, urlencoded } from "express";
import onHeaders from "on-headers";
import { RateLimiterRes } from "rate-limiter-flexible";
import { environment } from "../../runtime/environment";
import { rateCounter } from "../../runtime/rate-counter";
import { type Asker, askerOf, LOGIN, PASSWORD_RESET } from "./asker";
import { routeMatcher } from "./route-pattern";
import { takeTurn } from "./turns";

interface Limit {
  /** As the API's manual lists it. */
  name: string;
  routes: string[];
  requests: number;
  minutes: number;
  /** Counts only the requests that get this status, so that guessing is limited and use is not. */
  onlyStatus?: number;
  /** Counts each e-mail address apart, known or not, so that a refusal gives none away. */
  perEmail?: true;
  /** Its routes use up no other limit. */
  apart?: true;
}

/**
 * For each network address, and so set for the many shoppers that a mobile carrier puts behind one.
 * Whoever has an order's or a print's key, or names a login that exists, is counted apart from them.
 */
export const RATE_LIMITS: Limit[] = [
  { name: "All logins and resets", routes: [LOGIN, PASSWORD_RESET], requests: 300, minutes: 5 },
  {
    name: "Wrong passwords, for one e-mail address",
    routes: [LOGIN],
    requests: 15,
    minutes: 15,
    onlyStatus: 401,
    perEmail: true,
  },
  {
    name: "Password resets, for one e-mail address",
    routes: [PASSWORD_RESET],
    requests: 5,
    minutes: 15,
    perEmail: true,
  },
  {
    name: "Other login calls: sessions, tokens, codes",
    routes: [
      "WRITE /auth/session",
      "WRITE /auth/token/**",
      "WRITE /auth/mfa/**",
      `${LOGIN}/update`,
    ],
    requests: 300,
    minutes: 5,
  },
  {
    name: "Wrong two-step codes",
    routes: ["POST /auth/mfa/**"],
    requests: 15,
    minutes: 15,
    onlyStatus: 401,
  },
  {
    name: "Wrong passwords for changing bank details",
    routes: ["POST /admin/shop/settings"],
    requests: 5,
    minutes: 15,
    onlyStatus: 403,
  },
  {
    name: "Tracking look-ups that find nothing",
    routes: ["* /store/tracking/**"],
    requests: 40,
    minutes: 10,
    onlyStatus: 404,
  },
  { name: "All tracking calls", routes: ["* /store/tracking/**"], requests: 600, minutes: 5 },
  {
    name: "Custom prints that are not found",
    routes: ["GET /store/custom-prints/*"],
    requests: 40,
    minutes: 10,
    onlyStatus: 404,
  },
  {
    name: "Placing orders",
    routes: [
      "POST /store/checkouts/*/place",
      "POST /store/carts/*/complete",
      "POST /store/quotations/*/accept",
    ],
    requests: 120,
    minutes: 10,
  },
  {
    name: "Invoice and quotation downloads",
    routes: ["GET /invoices/**", "GET /quotations/**"],
    requests: 60,
    minutes: 5,
  },
  {
    name: "Asking for order links by e-mail",
    routes: ["POST /store/order-links"],
    requests: 10,
    minutes: 10,
  },
  {
    name: "Writing reviews",
    routes: ["POST /store/tracking/*/reviews"],
    requests: 40,
    minutes: 10,
  },
  { name: "Uploads", routes: ["POST /store/uploads"], requests: 100, minutes: 10 },
  { name: "Estimates", routes: ["GET /store/uploads/**"], requests: 600, minutes: 10 },
  {
    name: "Downloads of uploads",
    routes: ["GET /files/*", "GET /files/*/mesh"],
    requests: 100,
    minutes: 10,
  },
  { name: "Pictures of uploads", routes: ["GET /files/*/picture"], requests: 600, minutes: 10 },
  {
    name: "Quote requests, and changes to them",
    routes: ["POST /store/quotes", "POST /store/quotations/*/change"],
    requests: 40,
    minutes: 10,
  },
  { name: "Reading a quotation", routes: ["GET /store/quotations/*"], requests: 600, minutes: 5 },
  // Every look at a basket sends one, and browsing must not use up what ordering needs.
  {
    name: "Previews of a basket's price",
    routes: ["POST /store/checkouts/preview", "POST /store/parts/price"],
    requests: 600,
    minutes: 5,
    apart: true,
  },
  { name: "All store writes but previews", routes: ["WRITE /store/**"], requests: 600, minutes: 5 },
  {
    name: "PayFast's and Meta's calls, and the practice page",
    routes: ["* /hooks/**", "* /practice/**"],
    requests: 600,
    minutes: 1,
  },
  {
    name: "Reading a cart or its shipping options",
    routes: ["GET /store/carts/**", "GET /store/shipping-options"],
    requests: 1200,
    minutes: 5,
  },
  { name: "The merchant feed", routes: ["GET /merchant-feed.xml"], requests: 60, minutes: 5 },
  {
    name: "Opening the gallery's live updates",
    routes: ["GET /store/gallery/events"],
    requests: 600,
    minutes: 5,
  },
];

const limiters = RATE_LIMITS.map((limit) => ({
  ...limit,
  covers: routeMatcher(limit.routes),
  counter: rateCounter([limit.routes, limit.onlyStatus], limit.requests, limit.minutes * 60),
}));

type Limiter = (typeof limiters)[number];

/** Medusa's parsers, with the same limits, which then leave the body alone. */
const PARSERS = [json(), urlencoded({ extended: true })].map((parser) => promisify(parser));

function tooMany({ msBeforeNext }: RateLimiterRes): ShopError {
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new ShopError("rate_limited", `Too many tries. Please wait ${wait}.`, {
    retryAfterSeconds,
  });
}

/**
 * A possible miss is counted before it is tried and given back if it was none, so that guesses sent
 * all at once are counted too. They take turns, so that those which only wait are not.
 */
async function countMiss(limiter: Limiter, who: string, res: Response): Promise<void> {
  const { routes, counter, onlyStatus } = limiter;
  const endTurn = await takeTurn(`${routes.join()} ${who}`);
  if (res.closed) return endTurn();
  const isMiss = new Promise<boolean>((resolve) => {
    onHeaders(res, () => resolve(res.statusCode === onlyStatus));
    // A read that is given up has learnt nothing, but a write may have had its effect.
    res.once("close", () => resolve(res.req.method === "POST"));
  });
  const counted = counter.consume(who);
  void Promise.allSettled([counted])
    .then(async () => (await isMiss) || counter.reward(who))
    .finally(endTurn);
  await counted;
}

async function count(limiter: Limiter, asker: Asker, req: Request, res: Response): Promise<void> {
  const { counter, onlyStatus, perEmail } = limiter;
  const who = [req.ip, perEmail || asker.hasLogin ? asker.email : asker.holds].join(" ");
  if (!onlyStatus) await counter.consume(who);
  // A key has 128 random bits, so a right one is no guess.
  else if (!asker.holds) await countMiss(limiter, who, res);
}

export const limitRates: RequestHandler = async (req, res, next) => {
  if (environment().RATE_LIMITS === "off") return next();
  const matching = limiters.filter(({ covers }) => covers(req));
  const own = matching.find(({ apart }) => apart);
  const covering = own ? [own] : matching;
  if (covering.length === 0) return next();
  let badBody: unknown;
  // The body may say who is asking, and one that comes slowly must not hold up a turn.
  if (covering.some(({ onlyStatus, perEmail }) => onlyStatus ?? perEmail)) {
    for (const parse of PARSERS) await parse(req, res).catch((error: unknown) => (badBody = error));
  }
  try {
    const asker = await askerOf(req);
    for (const limiter of covering) await count(limiter, asker, req, res);
  } catch (refusal) {
    return next(refusal instanceof RateLimiterRes ? tooMany(refusal) : refusal);
  }
  // One that was given up while it waited has not been counted, and so is not tried.
  if (!res.closed) next(badBody);
};
