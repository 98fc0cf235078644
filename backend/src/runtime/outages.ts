import { ShopError } from "@lbl/domain/values/shop-error";
import { noteFullDatabase, outOfSpace } from "./disk";

const DATABASE_DISK_FULL = "53100";

const DISK_CODES = /^E(?:NOSPC|DQUOT|FBIG|ROFS|IO|ACCES|PERM|NOTDIR)$/;

/** Node's codes for a broken connection, and PostgreSQL's for a server that stops or starts. */
const CONNECTION_CODES = /^(?:ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|57P0[123]|08...)$/;

/** The drivers of PostgreSQL and Redis give these no code. */
const CONNECTION_WORDS =
  /Connection (?:terminated|ended|is closed)|is not queryable|Timeout acquiring a connection|terminating connection|Transaction query already complete|Stream isn't writeable|max retries per request|Command timed out/;

function isStorageFault(error: Error, code: string): boolean {
  // Every error of the S3 client has `$metadata`.
  return DISK_CODES.test(code) || ("$metadata" in error && error.name !== "NoSuchKey");
}

/** The answer to a failure of the disk, the bucket, the database or Redis, which may soon pass. */
export function asOutage(error: Error): ShopError | undefined {
  const code = "code" in error ? String(error.code) : "";
  const details = { retryAfterSeconds: 5, cause: error };
  if (code === DATABASE_DISK_FULL) {
    noteFullDatabase();
    return outOfSpace(error);
  }
  if (isStorageFault(error, code)) {
    const message = "The shop's file storage is not working right now. Please try again later.";
    return new ShopError("busy", message, details);
  }
  if (CONNECTION_CODES.test(code) || CONNECTION_WORDS.test(error.message)) {
    const message = "The shop is not answering right now. Please try again in a moment.";
    return new ShopError("busy", message, details);
  }
  return undefined;
}
