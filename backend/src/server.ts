import { once } from "node:events";
import type { Server } from "node:http";
import { join } from "node:path";
import { practicePayfast } from "@lbl/demo/practice-payfast/routes";
import { logger } from "@medusajs/framework/logger";
import loadMedusa from "@medusajs/medusa/loaders/index";
import express, { type Express } from "express";
import { endEventStreams } from "./api/event-stream";
import { leadToDashboardPages } from "./api/guards/dashboard-pages";
import { closeOtherRoutes } from "./api/guards/open-routes";
import { limitRates } from "./api/guards/rate-limits";
import { lastingSessions } from "./login/sessions";
import { payfastAccount, PRACTICE_PATH } from "./providers/payfast/account";
import { listenForChanges } from "./runtime/announcements";
import { environment, innerPort, isDemo } from "./runtime/environment";
import { asError, keepSecretsOutOfLogs } from "./runtime/logging";
import { startWorker } from "./runtime/worker";
import { prepareShop } from "./setup/prepare-shop";
import { startOutbox } from "./workflows/outbox/send-messages";
import { confirmNotices } from "./workflows/payfast/confirm-notices";

/**
 * The backend's entry point, in place of `medusa start`. It is ours so that the guards run before
 * any of Medusa's work, and so that set-up and crash repair finish before the first request.
 */

/** Longer than the front door keeps an idle connection, so that it never reuses a closed one. */
const KEEP_ALIVE_MS = 75_000;

function createApp(): Express {
  const app = express();
  app.use(closeOtherRoutes, limitRates, leadToDashboardPages());
  app.use(["/admin", "/auth"], lastingSessions());
  const account = payfastAccount();
  if (isDemo() && account) {
    const { DATA_DIR, PUBLIC_URL } = environment();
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

async function finishRequests(server: Server): Promise<void> {
  endEventStreams();
  server.close();
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  await once(server, "close");
  clearInterval(idle);
}

function fail(error: unknown): never {
  logger.error("The backend stopped", asError(error));
  process.exit(1);
}

async function start(): Promise<void> {
  keepSecretsOutOfLogs();
  process.on("disconnect", () => process.exit(1));

  const app = createApp();
  const { container, shutdown } = await loadMedusa({ directory: process.cwd(), expressApp: app });
  await listenForChanges();
  await prepareShop(container);

  const server = app.listen(innerPort(), "127.0.0.1");
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server, "listening");
  const workers = [
    ...startOutbox(container),
    startWorker({
      name: "PayFast",
      wakeOn: "payfast_notice",
      everyMs: 1000,
      work: () => confirmNotices(container),
    }),
  ];

  async function stop(): Promise<void> {
    await Promise.all(workers.map((stopWorker) => stopWorker()));
    await finishRequests(server);
    await shutdown();
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (stopping ??= stop().catch(fail)));
  }
  process.send?.("ready");
}

start().catch(fail);
