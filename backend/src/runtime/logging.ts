import { AsyncLocalStorage } from "node:async_hooks";
import { type LogEntry, logFormatter } from "@lbl/domain/platform/log-line";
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
