import { join } from "node:path";
import { practicePayfast } from "@lbl/demo/practice-payfast/routes";
import { container } from "@medusajs/framework";
import express, { type Express } from "express";
import { payfastAccount, PRACTICE_PATH } from "../clients/payfast/account";
import { environment, innerPort, isDemo } from "../runtime/environment";
import { checkHealth } from "../runtime/health";
import { logRequests } from "../runtime/request-log";
import { leadToDashboardPages } from "./guards/dashboard-pages";
import { refuseOnFullDisk } from "./guards/full-disk";
import { refuseWhenFull } from "./guards/full-line";
import { closeOtherRoutes } from "./guards/open-routes";
import { limitRates } from "./guards/rate-limits";
import { installedApp } from "./installed-app";
import { lastingSessions } from "./login/sessions";
import { quickReads } from "./quick-reads";

/** What runs ahead of Medusa's own middleware and routes. A worker gets none of those. */
export function createApp(): Express {
  const { DATA_DIR, PUBLIC_URL, SHOP_ROLE } = environment();
  const app = express();
  app.use(logRequests);
  if (SHOP_ROLE === "worker") {
    app.get("/health", async (_req, res) => {
      await checkHealth(container);
      res.json({ status: "ok" });
    });
  } else {
    app.use(closeOtherRoutes, refuseWhenFull, limitRates, leadToDashboardPages());
    app.use(refuseOnFullDisk, quickReads(), installedApp());
    app.use(["/admin", "/auth"], lastingSessions());
  }
  const account = payfastAccount();
  if (isDemo() && account) {
    const practice = practicePayfast({
      ...account,
      shopUrl: PUBLIC_URL,
      notifyUrl: `http://127.0.0.1:${innerPort()}/hooks/payfast`,
      folder: join(DATA_DIR, "practice-payments"),
    });
    app.use(PRACTICE_PATH, practice);
  }
  return app;
}
