import { openConnection } from "./database";

/**
 * For work that takes as long as it takes, one process at a time. The lock dies with its connection.
 *
 * Processes take `start` in turn. Medusa's own start and the shop's set-up both make whatever they
 * find missing, so two first starts at once would make two stores and two sets of samples.
 */
export async function withLongLock<Result>(
  name: "start" | "import",
  work: () => Promise<Result>,
  stopping?: AbortSignal,
): Promise<Result> {
  const connection = await openConnection(() => undefined);
  const giveUp = (): void => void connection.end();
  stopping?.addEventListener("abort", giveUp);
  try {
    await connection
      .query("select pg_advisory_lock(hashtext($1), 0)", [name])
      .finally(() => stopping?.removeEventListener("abort", giveUp));
    return await work();
  } finally {
    await connection.end();
  }
}
