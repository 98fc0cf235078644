import { randomUUID } from "node:crypto";
import { REQUEST_ID } from "@lbl/domain/platform/log-line";
import type { Request, RequestHandler } from "express";
import { currentRequest, log } from "./logging";

/** Asked for all day, and of no interest while they work. */
const ROUTINE = /^\/(?:health$|app\/assets\/)/;

/** As in `/store/checkouts/:id/place`. The real path and its query hold keys and search words. */
export function routeOf(req: Pick<Request, "route" | "originalUrl">): string {
  // Express declares the matched route without a type.
  const pattern = (req.route as { path?: unknown } | undefined)?.path;
  if (typeof pattern === "string") return pattern;
  return `${/^\/[a-z.-]{0,20}/.exec(req.originalUrl)?.[0] ?? ""}/…`;
}

/** One line for each request, when it ends, under the id that the front door gave it. */
export const logRequests: RequestHandler = (req, res, next) => {
  const request_id = req.get(REQUEST_ID) ?? randomUUID();
  const began = performance.now();
  res.setHeader(REQUEST_ID, request_id);
  res.on("close", () => {
    if (res.statusCode < 400 && ROUTINE.test(req.originalUrl)) return;
    const fields = {
      method: req.method,
      route: routeOf(req),
      ...(res.headersSent && { status: res.statusCode }),
      ms: Math.round(performance.now() - began),
    };
    log({ level: "info", message: res.headersSent ? "Answered" : "Abandoned", request_id, fields });
  });
  currentRequest.run(request_id, next);
};
