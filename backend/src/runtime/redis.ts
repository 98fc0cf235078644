import { MedusaError } from "@medusajs/framework/utils";
import { Redis } from "ioredis";
import { environment } from "./environment";
import { log } from "./logging";

/** A Redis that is silent for this long counts as gone, like one that refuses connections. */
const PATIENCE_MS = 3000;
const HEARTBEAT_MS = 1000;

let client: Redis | undefined;

/** The shop's own connection, if REDIS_URL is set. A command fails at once while Redis is gone. */
export function redis(): Redis | undefined {
  const { REDIS_URL } = environment();
  if (!REDIS_URL) return undefined;
  return (client ??= new Redis(REDIS_URL, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    socketTimeout: PATIENCE_MS,
    retryStrategy: () => HEARTBEAT_MS,
  }));
}

export function isRedisGone(): boolean {
  const connection = redis();
  return connection !== undefined && connection.status !== "ready";
}

/** Medusa would only log a failed connection, and then wait for ever. */
export async function connectToRedis(): Promise<void> {
  const connection = redis();
  if (!connection) return;
  let cause = "it closed the connection";
  connection.on("error", (error: NodeJS.ErrnoException) => {
    cause = error.message || String(error.code);
  });
  await connection.connect().catch(() => {
    const message = `The Redis of REDIS_URL cannot be used: ${cause}`;
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, message);
  });

  const reportLoss = (): void => {
    log({ level: "error", message: "Redis is gone. Orders go on; scheduled jobs wait for it." });
  };
  connection.once("close", reportLoss).on("ready", () => {
    log({ level: "warn", message: "Redis is back." });
    connection.once("close", reportLoss);
  });
  setInterval(() => void connection.ping().catch(() => undefined), HEARTBEAT_MS).unref();
}

/** Does `work`, or `otherwise` when Redis is gone or goes meanwhile. `work` may still land later. */
export async function withRedis<Result>(
  work: (connection: Redis) => Promise<Result>,
  otherwise: () => Result | Promise<Result>,
): Promise<Result> {
  const connection = redis();
  if (connection?.status !== "ready") return otherwise();
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
  return Promise.race([work(connection), tooLate])
    .finally(() => clearTimeout(timer))
    .catch(otherwise);
}
