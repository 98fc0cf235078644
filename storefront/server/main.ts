import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { FrontDoor } from "./front-door.ts";
import { builtRenderer, developmentRenderer } from "./renderer.ts";
import { readSettings } from "./settings.ts";

/** Long enough for a 100 MB model over a slow mobile connection. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;
/** Longer than the minute for which proxies keep an idle connection. */
const KEEP_ALIVE_MS = 65_000;
const GRACE_MS = 10_000;

function stopOnRequest(server: Server, door: FrontDoor): void {
  const stop = (): void => {
    if (!server.listening) return;
    server.close(() => process.exit(0));
    // Repeated, because a connection that is busy now turns idle, or into a stream, later.
    setInterval(() => {
      door.backend.endEventStreams();
      server.closeIdleConnections();
    }, 50);
    setTimeout(() => process.exit(0), GRACE_MS);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop).on("disconnect", stop);
  // The launcher may have died while this process was loading.
  if (process.send && !process.connected) stop();
}

async function start(): Promise<void> {
  const settings = readSettings(process.env);
  const server = createServer({
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  const renderer = process.argv.includes("--dev")
    ? await developmentRenderer(server)
    : await builtRenderer();
  const door = new FrontDoor(settings, renderer);
  const isSecure = settings.PUBLIC_URL.startsWith("https:");
  server.on("request", (request, response) => {
    // On every answer, as the owner's browser may never see a page other than the dashboard.
    if (isSecure) response.setHeader("strict-transport-security", "max-age=31536000");
    door.handle(request, response);
  });
  await once(server.listen(settings.PORT, settings.HOST), "listening");
  stopOnRequest(server, door);
  if (process.connected) process.send?.("ready");
}

try {
  await start();
} catch (error) {
  console.error(
    `The storefront cannot start: ${error instanceof Error ? error.message : String(error)}`,
  );
  process.exit(1);
}
