/** With less than two of its log's files free, PostgreSQL may stop at any write. */
export const FULL_BYTES = 32e6;

/** Uploads and backups leave this much to the database, so that orders go on. */
export const RESERVED_BYTES = 200e6;

/** The owner is warned from here on. */
export const LOW_BYTES = 2e9;

export const hasRoom = (freeBytes: number, wantedBytes: number): boolean =>
  freeBytes - wantedBytes >= RESERVED_BYTES;
