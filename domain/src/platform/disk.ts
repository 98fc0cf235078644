/** With less than two of its log's files free, PostgreSQL may stop at any write. */
export const FULL_BYTES = 32e6;

/** Uploads and backups leave this much to the database, so that orders go on. */
export const RESERVED_BYTES = 200e6;

/** The owner is warned from here on. */
export const LOW_BYTES = 2e9;

export const hasRoom = (freeBytes: number, wantedBytes: number): boolean =>
  freeBytes - wantedBytes >= RESERVED_BYTES;

/** What the owner is told, with what has stopped or will. */
export function diskTrouble(freeBytes: number): string | null {
  if (freeBytes >= LOW_BYTES) return null;
  const left = `Its server has ${Math.floor(freeBytes / 1e6)} MB free.`;
  if (freeBytes < FULL_BYTES) return `${left} It takes no orders and saves no changes.`;
  const orders = `At ${FULL_BYTES / 1e6} MB it stops taking orders.`;
  return hasRoom(freeBytes, 0)
    ? `${left} Uploads and backups are refused when they would leave under ${RESERVED_BYTES / 1e6} MB. ${orders}`
    : `${left} Uploads and backups are refused. ${orders}`;
}
