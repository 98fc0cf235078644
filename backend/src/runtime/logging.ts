import { format } from "node:util";
import { logger } from "@medusajs/framework/logger";

/** A cart's id and an order's key each open someone's details. */
export function withoutSecrets(text: string): string {
  return text
    .replace(/\bcart_[0-9A-Z]{26}\b/g, "cart_…")
    .replace(/\b((?:api_)?key=|verify_token=)[^\s&"]+/g, "$1…");
}

/** Workflows hand their errors back as plain objects, which the logger would not print. */
export function asError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  if (typeof thrown !== "object" || thrown === null) return new Error(String(thrown));
  return Object.assign(new Error(), thrown);
}

function describe(part: unknown): string {
  if (typeof part === "string") return part;
  const { stack, message } = asError(part);
  return stack ?? message;
}

/**
 * Start-up warnings that would only alarm the owner. Nothing that must not be lost rides on Medusa's
 * events here, and its session store is never used.
 */
const NO_CONCERN = /^(?:Local Event Bus installed|Warning: connect\.session\(\) MemoryStore)/;

/** Medusa logs whole request URLs and quotes cart ids in its errors. Neither may be written. */
export function keepSecretsOutOfLogs(): void {
  logger.setLogLevel("warn");
  for (const level of ["warn", "error"] as const) {
    const write = logger[level].bind(logger);
    logger[level] = (...parts: unknown[]): void => {
      const text = parts.filter(Boolean).map(describe).join(": ");
      if (!NO_CONCERN.test(text)) write(withoutSecrets(text));
    };
  }
  // Some of Medusa's libraries warn through the console.
  console.warn = (...parts: unknown[]): void => logger.warn(format(...parts));
}
