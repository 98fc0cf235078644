import { format } from "node:util";
import { logger } from "@medusajs/framework/logger";
import { asError, currentRequest, log } from "../runtime/logging";
import { NO_CONCERN } from "./error-texts";

/** An error's other properties are left out: they hold the query, or the request, that failed. */
function describe(part: unknown): string {
  if (typeof part === "string") return part;
  const { stack, message } = asError(part);
  return stack?.includes(message) ? stack : message;
}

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
