import { openConnection } from "./database";

/**
 * Processes start one at a time. Medusa's own start and the shop's set-up both make whatever they
 * find missing, so two first starts at once would make two stores and two sets of samples.
 */
export async function withStartLock<Result>(start: () => Promise<Result>): Promise<Result> {
  const connection = await openConnection(() => undefined);
  try {
    await connection.query("select pg_advisory_lock(hashtext('start'), 0)");
    return await start();
  } finally {
    await connection.end();
  }
}
