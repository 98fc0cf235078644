import { existsSync, rmSync } from "node:fs";
import { ownAddress } from "../../../domain/src/platform/environment.ts";
import { say } from "../../bootstrap/report.mjs";
import { untilStopping } from "../../bootstrap/stop.mjs";
import { backUpNightly } from "../backup/nightly.ts";
import { build, PART_NAMES, standInForDashboard, type PartName } from "../build/parts.ts";
import { secretsOf, withDataFolder, type DataFolder } from "../data-folder.ts";
import { withDatabase } from "../database/database.ts";
import { migrate } from "../database/migrate.ts";
import { isBehindTransactionPooler, POOLER_ADVICE } from "../database/pooler.ts";
import { inTurn } from "../database/turns.ts";
import { medusaEnvironment } from "../medusa-environment.ts";
import { chooseFirstLogin, showFirstLogin } from "../owner.ts";
import { freePort, LOOPBACK, requireFreePort } from "../ports.ts";
import { backendServer, frontDoorServer } from "../servers.ts";
import { Service } from "../service.ts";
import { readSettings, type Settings } from "../settings.ts";
import { onEachChange, type Server } from "../watch.ts";

export interface StartOptions {
  dev: boolean;
  skipDashboard: boolean;
}

/** How long the storefront of a killed launcher may take to let go of the port. */
const AFTER_KILL_MS = 10_000;

export async function start(options: StartOptions): Promise<void> {
  const settings = readSettings();
  await withDataFolder(settings, async (folder) => {
    const wasKilled = existsSync(folder.running.path);
    rmSync(folder.running.path, { force: true });
    if (settings.SHOP_ROLE !== "worker") {
      await requireFreePort(settings.PORT, settings.HOST, wasKilled ? AFTER_KILL_MS : 0);
    }
    await withDatabase(settings, folder, (url) => serve(settings, folder, url, options));
  });
  say("The shop has stopped.");
}

/** Under `dev`, Vite serves the storefront's pages from source. */
function partsFor({ dev, skipDashboard }: StartOptions): PartName[] {
  return PART_NAMES.filter(
    (part) => !(part === "storefront" && dev) && !(part === "dashboard" && skipDashboard),
  );
}

async function serve(
  settings: Settings,
  folder: DataFolder,
  databaseUrl: string,
  options: StartOptions,
): Promise<void> {
  const isWorker = settings.SHOP_ROLE === "worker";
  if (settings.DATABASE_URL && (await isBehindTransactionPooler(databaseUrl))) say(POOLER_ADVICE);
  const secrets = await inTurn(databaseUrl, "secrets", async () => secretsOf(folder, settings));
  const variables = medusaEnvironment(settings.variables, databaseUrl, secrets);
  async function prepare(): Promise<void> {
    await build(partsFor(options));
    standInForDashboard();
    await migrate({ settings, folder, databaseUrl });
  }
  await prepare();
  folder.origin.write({ mode: settings.SHOP_MODE });

  const owner = isWorker ? undefined : await chooseFirstLogin(settings, folder, databaseUrl);
  const port = await freePort();
  const backend = new Service(backendServer(variables, port, owner), noteRunning);
  const frontDoor = new Service(frontDoorServer(settings, port, options.dev), noteRunning);
  const healthUrl = `${isWorker ? `http://${LOOPBACK}:${port}` : ownAddress(settings)}/health`;
  function noteRunning(): void {
    const pids = { launcher: process.pid, backend: backend.pid, frontDoor: frontDoor.pid };
    folder.running.write({ url: settings.PUBLIC_URL, databaseUrl, healthUrl, pids });
  }

  async function reload(stale: Server[]): Promise<void> {
    await prepare();
    for (const name of stale.filter((server) => !isWorker || server === "backend")) {
      const service = { backend, frontDoor }[name];
      await service.stop();
      await service.start();
    }
    noteRunning();
    say("Reloaded.");
  }

  try {
    say("Starting the shop…");
    await backend.start();
    if (!isWorker) await frontDoor.start();
    noteRunning();
    if (isWorker) say("The worker is running. Ctrl-C stops it.");
    else announce(settings, folder);
    if (process.connected) process.send?.("ready");
    await Promise.all([
      options.dev ? onEachChange(reload) : untilStopping(),
      settings.SHOP_ROLE !== "server" && backUpNightly(settings, databaseUrl),
    ]);
    say("Stopping…");
  } finally {
    // The door closes first, so that the backend can finish what has been let in.
    await frontDoor.stop();
    await backend.stop();
    rmSync(folder.running.path, { force: true });
  }
}

function announce({ PUBLIC_URL, SHOP_MODE }: Settings, folder: DataFolder): void {
  say(`\nThe shop is running in ${SHOP_MODE} mode. Ctrl-C stops it.`);
  say(`  Shop:       ${PUBLIC_URL}`);
  say(`  Dashboard:  ${PUBLIC_URL}/app`);
  showFirstLogin(folder);
  if (SHOP_MODE === "live" && !PUBLIC_URL.startsWith("https:")) {
    say(
      "PUBLIC_URL is not https, so logins and addresses travel in the open. Run lbl-shop doctor.",
    );
  }
  say("");
}
