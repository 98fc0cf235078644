import { statfsSync, statSync } from "node:fs";
import type { Client } from "pg";
import { hasRoom, RESERVED_BYTES } from "../../../domain/src/platform/disk.ts";
import { Refusal } from "../../bootstrap/report.mjs";

export class NoRoom extends Refusal {}

export const megabytes = (bytes: number): string => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;

/**
 * Refuses work that would leave a disk less than the database's reserve. Every disk is taken for
 * the database's, since a container cannot tell which of its volumes share one.
 */
export function requireRoom(...needs: { folder: string; bytes: number }[]): void {
  for (const { folder } of needs) {
    const wanted = needs
      .filter((need) => statSync(need.folder).dev === statSync(folder).dev)
      .reduce((sum, { bytes }) => sum + bytes, 0);
    const { bavail, bsize } = statfsSync(folder);
    if (hasRoom(bavail * bsize, wanted)) continue;
    throw new NoRoom(
      `The disk of ${folder} is too full: it has ${megabytes(bavail * bsize)} free, this needs up to ${megabytes(wanted)}, and ${megabytes(RESERVED_BYTES)} is kept for the database. Make room on it.`,
    );
  }
}

/** A step of a pipeline that writes into `folder`. An estimate can be wrong, and others write too. */
export function whileThereIsRoom(folder: string) {
  return async function* <T extends { length: number }>(
    chunks: AsyncIterable<T>,
  ): AsyncGenerator<T> {
    for await (const chunk of chunks) {
      requireRoom({ folder, bytes: chunk.length });
      yield chunk;
    }
  };
}

/** With its indexes, and so more than its rows take as text, as a rule. */
export async function databaseBytes(database: Client): Promise<number> {
  const { rows } = await database.query<{ bytes: number }>(
    "select pg_database_size(current_database())::float8 as bytes",
  );
  return rows[0]?.bytes ?? 0;
}
