import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { REQUEST_ID } from "@lbl/domain/platform/log-line";

/** It replaces any id that the visitor sent, which could be made to look like another's. */
export function giveRequestId(request: IncomingMessage): void {
  request.headers[REQUEST_ID] = randomUUID();
}

export function requestId(request: IncomingMessage): string {
  return String(request.headers[REQUEST_ID]);
}
