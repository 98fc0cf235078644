import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { fileURLToPath } from "node:url";
import { readAssets } from "./assets.ts";
import type { Reply } from "./reply.ts";

/** What the front door hands to the pages with a request. */
export interface RenderContext {
  shopJson?: string;
}

/** The pages in `src/`, either as built or straight from their source. */
export interface Renderer {
  render(request: Request, context: RenderContext): Promise<Response>;
  assets: Map<string, Reply>;
  /** Vite's, in development: it serves source files and calls `next` for the rest. */
  middleware?: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
}

interface ServerEntry {
  default: { fetch(request: Request, options: { context: RenderContext }): Promise<Response> };
}

const ROOT = new URL("../", import.meta.url);

export async function builtRenderer(): Promise<Renderer> {
  process.env.NODE_ENV = "production";
  // TanStack Start builds every app's server entry to this shape.
  const entry = (await import(new URL("dist/server/server.js", ROOT).href)) as ServerEntry;
  return {
    render: (request, context) => entry.default.fetch(request, { context }),
    assets: await readAssets(fileURLToPath(new URL("dist/client", ROOT))),
  };
}

export async function developmentRenderer(server: Server): Promise<Renderer> {
  process.env.NODE_ENV = "development";
  const { createServer, isRunnableDevEnvironment } = await import("vite");
  const vite = await createServer({
    root: fileURLToPath(ROOT),
    appType: "custom",
    server: { middlewareMode: true, ws: { server } },
  });
  const { ssr } = vite.environments;
  if (!isRunnableDevEnvironment(ssr)) throw new Error("Vite cannot run the server's pages.");
  return {
    async render(request, context) {
      const entry = await ssr.runner.import<ServerEntry>("virtual:tanstack-start-server-entry");
      return entry.default.fetch(request, { context });
    },
    assets: new Map(),
    middleware: vite.middlewares,
  };
}
