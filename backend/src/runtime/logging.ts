import { AsyncLocalStorage } from "node:async_hooks";
import { format } from "node:util";
import { type LogEntry, logFormatter } from "@lbl/domain/platform/log-line";
import { logger } from "@medusajs/framework/logger";
import { environment } from "./environment";

/** The id of the request being served, for every line that is logged on its behalf. */
export const currentRequest = new AsyncLocalStorage<string | undefined>();

let formatLine: ReturnType<typeof logFormatter> | undefined;

export function log(entry: LogEntry): void {
  formatLine ??= logFormatter(
    environment().SHOP_ROLE === "worker" ? "worker" : "server",
    process.env,
  );
  const line = formatLine(entry, new Date());
  if (line) process.stdout.write(`${line}\n`);
}

/** Workflows hand their errors back as plain objects, which the logger would not print. */
export function asError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  if (typeof thrown !== "object" || thrown === null) return new Error(String(thrown));
  return Object.assign(new Error(), thrown);
}

/** An error's other properties are left out: they hold the query, or the request, that failed. */
function describe(part: unknown): string {
  if (typeof part === "string") return part;
  const { stack, message } = asError(part);
  return stack?.includes(message) ? stack : message;
}

/**
 * Warnings that would only alarm the owner. Nothing that must not be lost rides on Medusa's events
 * here, its session store is never used, and `redis.ts` reports a lost Redis once.
 */
const NO_CONCERN =
  /^(?:Local Event Bus installed|Warning: connect\.session\(\) MemoryStore|\[ioredis\] Unhandled)/;

/** In an outage, workers and libraries say the same thing several times a second. */
const saidLately = new Set<string>();
const QUIET_MS = 60_000;

function report(level: "warn" | "error", parts: unknown[]): void {
  const message = parts.filter(Boolean).map(describe).join(": ");
  const request_id = currentRequest.getStore();
  const gist = `${request_id} ${message.split("\n", 1)[0]}`;
  if (NO_CONCERN.test(message) || saidLately.has(gist)) return;
  saidLately.add(gist);
  setTimeout(() => saidLately.delete(gist), QUIET_MS).unref();
  log({ level, message, request_id });
}

/** Medusa logs whole request URLs and quotes rows in its errors, so all of it goes through `log`. */
export function takeOverLogging(): void {
  logger.setLogLevel("warn");
  for (const level of ["warn", "error"] as const) {
    logger[level] = (...parts: unknown[]): void => report(level, parts);
    console[level] = (...parts: unknown[]): void => report(level, [format(...parts.map(describe))]);
  }
  // Some of Medusa's libraries use the console, and Knex warns through `log`.
  console.log = console.warn;
}
