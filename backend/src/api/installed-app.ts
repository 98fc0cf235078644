import { readFileSync } from "node:fs";
import { join } from "node:path";
import { container } from "@medusajs/framework";
import { Router } from "express";
import { APP_ICONS } from "../features/content/app-icons";
import { readAppManifest } from "../features/content/app-manifest";

/**
 * What makes the dashboard an app. Medusa would let a browser keep these for a year, and they change
 * under the same names.
 */
export function installedApp(): Router {
  const router = Router();
  const worker = readFileSync(join(__dirname, "../service-worker/worker.js"));
  router.get("/app/service-worker.js", (_req, res) => {
    // Its own folder, `/app/`, would leave out `/app`.
    res.set({ "Cache-Control": "no-cache", "Service-Worker-Allowed": "/app" });
    res.type("js").send(worker);
  });
  router.get("/app/manifest.webmanifest", async (_req, res) => {
    const manifest = await readAppManifest(container);
    res.set("Cache-Control", "no-cache").type("application/manifest+json").json(manifest);
  });
  for (const [name, draw] of Object.entries(APP_ICONS)) {
    router.get(`/app/${name}`, async (_req, res) => {
      const picture = await draw(container);
      res.set("Cache-Control", "public, max-age=86400").type("png").send(picture);
    });
  }
  return router;
}
