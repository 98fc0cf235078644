import { logFormatter } from "@lbl/domain/platform/log-line";

let format: ReturnType<typeof logFormatter> | undefined;

/** The front door logs only its own failures: the backend has a line for each request it gets. */
export function logFailure(what: string, cause: unknown, request_id: string): void {
  format ??= logFormatter("front-door", process.env);
  const message = `${what}: ${String(cause)}`;
  console.error(format({ level: "error", message, request_id }, new Date()));
}

/** Only the first part of the path is named: the rest may hold a key or a cart's id. */
export function logNoAnswer(target: string, cause: unknown, request_id: string): void {
  logFailure(`Could not answer ${/^\/[\w.-]{0,20}/.exec(target)?.[0] ?? ""}`, cause, request_id);
}
