import type { Response } from "express";

/** Keeps proxies and mobile networks from dropping a quiet stream. */
const HEARTBEAT_MS = 25_000;

const open = new Set<Response>();

/**
 * Answers with server-sent events. `listen` gets the function that sends one, and gives back the
 * function that stops it.
 */
export function streamEvents(
  res: Response,
  listen: (send: (data: unknown) => void) => () => void,
): void {
  if (res.closed) return;
  res.writeHead(200, {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
  });
  res.flushHeaders();
  const write = (text: string): boolean => !res.writableEnded && res.write(text);
  const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
  const stop = listen((data) => write(`data: ${JSON.stringify(data)}\n\n`));
  open.add(res);
  res.on("close", () => {
    open.delete(res);
    clearInterval(heartbeat);
    stop();
  });
}

export function endEventStreams(): void {
  for (const res of open) res.end();
}
