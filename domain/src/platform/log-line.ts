import { parseEnvironment } from "./environment.ts";
import { redactor } from "./redaction.ts";

/** The front door makes the id, the backend is told it, and the answer carries it. */
export const REQUEST_ID = "x-request-id";

export interface LogEntry {
  level: "info" | "warn" | "error";
  message: string;
  request_id?: string;
  /** Written as they are, so they must hold nothing that a visitor typed. */
  fields?: Record<string, string | number>;
}

/**
 * Gives the function that turns an entry into its line. Text is for a person at a terminal, and
 * has no line for routine work.
 */
export function logFormatter(
  source: string,
  settings: Record<string, string | undefined>,
): (entry: LogEntry, now: Date) => string | null {
  const { LOG_FORMAT, SHOP_MODE } = parseEnvironment(settings);
  const isJson = LOG_FORMAT ? LOG_FORMAT === "json" : SHOP_MODE === "live";
  const redact = redactor(settings);
  return ({ level, message, request_id, fields }, now) => {
    if (!isJson && level === "info") return null;
    const time = now.toISOString();
    const told = redact(message);
    return isJson
      ? JSON.stringify({ time, level, source, request_id, message: told, ...fields })
      : `${time} ${level} ${source}${request_id ? ` ${request_id}` : ""}: ${told}`;
  };
}
