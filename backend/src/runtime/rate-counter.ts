import { hash } from "node:crypto";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { redis } from "./redis";

/**
 * Counts across all servers where there is a Redis. While it is gone, each counts for itself.
 * `limit` is whatever describes the limit: servers that give the same one share the count.
 */
export function rateCounter(
  limit: unknown,
  points: number,
  seconds: number,
): RateLimiterMemory | RateLimiterRedis {
  const options = { points, duration: seconds };
  const own = new RateLimiterMemory(options);
  const storeClient = redis();
  if (!storeClient) return own;
  const keyPrefix = `rate:${hash("sha1", JSON.stringify([limit, options])).slice(0, 12)}`;
  return new RateLimiterRedis({ ...options, storeClient, keyPrefix, insuranceLimiter: own });
}
