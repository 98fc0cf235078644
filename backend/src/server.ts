import { once } from "node:events";
import type { Server } from "node:http";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import loadMedusa from "@medusajs/medusa/loaders/index";
import type { Express } from "express";
import { createApp } from "./api/app";
import { endEventStreams } from "./api/event-stream";
import { startOutbox } from "./features/messages/send-messages";
import { confirmNotices } from "./features/money/confirm-notices";
import { runImports } from "./features/old-site/run-imports";
import { keepJobsScheduled, loadUnscheduledJobs } from "./medusa/jobs";
import { takeOverLogging } from "./medusa/logger";
import { rememberPublishableKeys } from "./medusa/publishable-keys";
import { lookUpStoredWorkflowsOnly } from "./medusa/stored-workflows";
import { makeDiscountsIncludeVat } from "./medusa/vat-inclusive-discounts";
import { announce, listenForChanges } from "./runtime/announcements";
import { environment, innerPort } from "./runtime/environment";
import { asError } from "./runtime/logging";
import { connectToRedis, isRedisGone } from "./runtime/redis";
import { withLongLock } from "./runtime/long-lock";
import { startWorker } from "./runtime/worker";
import { prepareShop } from "./setup/prepare-shop";

/**
 * The backend's entry point, in place of `medusa start`. It is ours so that the guards run before
 * any of Medusa's work, and so that set-up and crash repair finish before the first request.
 */

/** Longer than the front door keeps an idle connection, so that it never reuses a closed one. */
const KEEP_ALIVE_MS = 75_000;
/** As at the front door: long enough for a 100 MB model over a slow mobile connection. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;

function load(app: Express): ReturnType<typeof loadMedusa> {
  return withLongLock("start", async () => {
    const medusa = await loadMedusa({ directory: process.cwd(), expressApp: app });
    const { container } = medusa;
    makeDiscountsIncludeVat(container);
    if (environment().SHOP_ROLE === "server") await loadUnscheduledJobs(container);
    await listenForChanges();
    await prepareShop(container);
    // A crash may have come between a change and its announcement.
    await announce(container, "catalog");
    await announce(container, "order");
    return medusa;
  });
}

/** Gives the functions that stop it. */
function startBackgroundWork(container: MedusaContainer): (() => Promise<void>)[] {
  keepJobsScheduled();
  return [
    ...startOutbox(container),
    startWorker({
      name: "PayFast",
      wakeOn: "payfast_notice",
      everyMs: 1000,
      work: () => confirmNotices(container),
    }),
    startWorker({
      name: "import",
      wakeOn: "import",
      everyMs: 30_000,
      work: (stopping) => runImports(container, stopping),
    }),
  ];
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
  takeOverLogging();
  process.on("uncaughtException", fail).on("disconnect", () => process.exit(1));
  await connectToRedis();
  lookUpStoredWorkflowsOnly();
  rememberPublishableKeys();

  const app = createApp();
  const { container, shutdown } = await load(app);
  const server = app.listen(innerPort(), "127.0.0.1");
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.requestTimeout = REQUEST_TIMEOUT_MS;
  await once(server, "listening");
  const workers = environment().SHOP_ROLE === "server" ? [] : startBackgroundWork(container);

  async function stop(): Promise<void> {
    await Promise.all(workers.map((stopWorker) => stopWorker()));
    await finishRequests(server);
    // Medusa's queues would wait for Redis to come back before they closed.
    if (!isRedisGone()) await shutdown();
    process.exit(0);
  }
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (stopping ??= stop().catch(fail)));
  }
  process.send?.("ready");
}

start().catch(fail);
