import { existsSync } from "node:fs";
import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import { secretsOf, type DataFolder } from "../data-folder.ts";
import { freePort, LOOPBACK } from "../ports.ts";
import { Service } from "../service.ts";
import type { Settings } from "../settings.ts";
import { createCluster, DATABASE_USER, majorOfCluster, postgresServer } from "./cluster.ts";
import { withConnection } from "./connection.ts";
import { findPostgres } from "./find-postgres.ts";

const DATABASE_NAME = "shop";

const TLS_ADVICE =
  "The address decides about TLS: ?sslmode=verify-full turns it on, and &sslrootcert=FILE names your provider's own certificate authority.";

/** Does `work` with the database of DATABASE_URL, or else with the data folder's own, running. */
export async function withDatabase<T>(
  { DATABASE_URL }: Settings,
  folder: DataFolder,
  work: (databaseUrl: string) => Promise<T>,
): Promise<T> {
  if (DATABASE_URL) {
    await withConnection(DATABASE_URL, (database) => database.query("select 1")).catch((cause) => {
      const reason = messageOf(cause);
      const advice = /certificate|SSL|encryption/i.test(reason) ? ` ${TLS_ADVICE}` : "";
      throw new Refusal(`The database of DATABASE_URL cannot be used: ${reason}.${advice}`, {
        cause,
      });
    });
    return work(DATABASE_URL);
  }

  const major = majorOfCluster(folder.cluster);
  if (major && !existsSync(folder.secrets.path)) {
    throw new Refusal(`${folder.secrets.path} holds the database's password, and is missing.`);
  }
  const bin = await findPostgres({ major });
  const password = secretsOf(folder).database;
  if (!major) await createCluster(bin, folder.cluster, password);

  say("Starting the database…");
  const port = await freePort();
  const server = new Service(postgresServer(bin, folder.cluster, port));
  const address = `postgres://${DATABASE_USER}:${password}@${LOOPBACK}:${port}`;
  try {
    await server.start();
    await withConnection(`${address}/postgres`, async (database) => {
      const found = await database.query("select from pg_database where datname = $1", [
        DATABASE_NAME,
      ]);
      if (found.rowCount === 0) await database.query(`create database ${DATABASE_NAME}`);
    });
    return await work(`${address}/${DATABASE_NAME}`);
  } finally {
    await server.stop();
  }
}
