import { basename } from "node:path";
import { messageOf, Refusal, say } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import { openBucket, type Bucket } from "../storage/bucket.ts";
import { decrypt, encrypt, ENCRYPTED } from "./encryption.ts";
import { expired, readArchiveName } from "./retention.ts";
import { megabytes } from "./room.ts";

/** Apart from `public/` and `private/`, so that the uploads can be in the same bucket. */
export const COPIES = "backups/";

const KEY = /^(backups\/[^/]+\/)([^/]+)\.age$/;

export interface Copy {
  key: string;
  bytes: number;
  /** One shop's, ending in a slash. */
  folder: string;
  mode: string;
  time: number;
}

export interface OffSite {
  bucket: Bucket;
  passphrase: string;
  keepDays: number;
}

/** Null unless the settings name a bucket for copies. */
export function openOffSite(settings: Settings): OffSite | null {
  const { BACKUP_S3_BUCKET, BACKUP_PASSPHRASE, BACKUP_S3_KEEP_DAYS } = settings;
  if (!BACKUP_S3_BUCKET || !BACKUP_PASSPHRASE) return null;
  const bucket = openBucket(settings, "BACKUP_S3");
  return { bucket, passphrase: BACKUP_PASSPHRASE, keepDays: BACKUP_S3_KEEP_DAYS };
}

/** With the address in it, a backup that is tried out elsewhere cannot mix with the real shop's. */
export function folderOf({ PUBLIC_URL }: Settings, shopId: string): string {
  return `${COPIES}${new URL(PUBLIC_URL).hostname.replace(/[^\w.-]/g, "_")}-${shopId}/`;
}

export function unusable({ title }: Bucket, cause: unknown): Refusal {
  return new Refusal(
    `Check the BACKUP_S3_ settings: ${title} cannot be used (${messageOf(cause)}).`,
    { cause },
  );
}

/** Oldest first. An object that no shop would have named so is left out. */
export async function listCopies({ bucket }: OffSite, prefix = COPIES): Promise<Copy[]> {
  const objects = await bucket.list(prefix).catch((cause: unknown) => {
    throw unusable(bucket, cause);
  });
  return objects
    .flatMap((object) => {
      const [, folder = "", name = ""] = KEY.exec(object.key) ?? [];
      const archive = readArchiveName(name);
      return archive ? { ...object, folder, mode: archive.mode, time: archive.time } : [];
    })
    .toSorted((one, other) => one.time - other.time);
}

/** A key that may not delete is a fair guard against a break-in, so the copy counts all the same. */
async function removeExpired(offSite: OffSite, copies: Copy[], newest: Copy): Promise<void> {
  const own = copies.filter(({ mode, time }) => mode === newest.mode && time <= newest.time);
  try {
    for (const { key } of expired(own, offSite.keepDays, new Date())) {
      await offSite.bucket.remove(key);
    }
  } catch (error) {
    say(`Old copies could not be removed from ${offSite.bucket.title}: ${messageOf(error)}.`);
  }
}

/** Old copies go only once the bucket lists the new one at its full size. */
export async function sendCopy(offSite: OffSite, archive: string, folder: string): Promise<Copy> {
  const { bucket, passphrase } = offSite;
  const key = folder + basename(archive) + ENCRYPTED;
  const { body, bytes } = await encrypt(archive, passphrase);
  await bucket.write(key, body).catch((cause: unknown) => {
    throw unusable(bucket, cause);
  });
  const copies = await listCopies(offSite, folder);
  const copy = copies.find((one) => one.key === key);
  if (copy?.bytes !== bytes) {
    throw new Refusal(`Only ${copy?.bytes ?? 0} of its ${bytes} bytes are in ${bucket.title}.`);
  }
  say(`Copied it, encrypted, to ${key} in ${bucket.title} (${megabytes(bytes)}).`);
  await removeExpired(offSite, copies, copy);
  return copy;
}

export async function fetchCopy(offSite: OffSite, { key }: Copy, toFile: string): Promise<void> {
  const { bucket, passphrase } = offSite;
  const body = await bucket.read(key).catch((cause: unknown) => {
    throw unusable(bucket, cause);
  });
  if (!body) throw new Refusal(`${key} is no longer in ${bucket.title}.`);
  await decrypt(body, toFile, { title: key, passphrase });
}

/**
 * The copy with that key or file name, or else the newest. Among several shops it never guesses:
 * the newest may be a demo's, or that of an empty shop that was started in the lost one's place.
 */
export function chooseCopy(copies: Copy[], name: string | undefined): Copy {
  const named = copies.filter(({ key }) => !name || key === name || key.endsWith(`/${name}`));
  const newest = [...new Map(named.map((copy) => [copy.folder + copy.mode, copy])).values()];
  const [only, ...others] = newest;
  if (!only) {
    throw new Refusal(
      name
        ? `The bucket has no copy named ${name}. lbl-shop restore --list shows what it has.`
        : `The bucket has no copies under ${COPIES}. Check BACKUP_S3_BUCKET.`,
    );
  }
  if (others.length === 0) return only;
  const commands = newest.map(({ key }) => `  lbl-shop restore --off-site ${key}`);
  throw new Refusal(
    `The bucket has copies of ${newest.length} shops. These restore the newest of each:\n${commands.join("\n")}`,
  );
}
