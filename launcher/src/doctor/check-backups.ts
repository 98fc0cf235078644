import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import {
  backupState,
  describeCheck,
  type BackupRecord,
} from "../../../domain/src/platform/backups.ts";
import { formatDateTime } from "../../../domain/src/values/calendar.ts";
import { messageOf } from "../../bootstrap/report.mjs";
import {
  COPIES,
  folderOf,
  listCopies,
  openOffSite,
  unusable,
  type OffSite,
} from "../backup/off-site.ts";
import type { Settings } from "../settings.ts";
import type { Bucket } from "../storage/bucket.ts";
import { checkFolder, diskOf } from "./check-disks.ts";
import { fine, problem, warning, type Finding } from "./finding.ts";

async function tryBucket(bucket: Bucket): Promise<Finding> {
  const key = `${COPIES}doctor-${randomUUID()}`;
  try {
    await bucket.write(key, Buffer.from(key));
    const body = await bucket.read(key);
    if (!body || (await text(body)) !== key) throw new Error("a file came back changed");
  } catch (error) {
    return problem(unusable(bucket, error).message);
  }
  return bucket.remove(key).then(
    () => fine(`Copies can be written to ${bucket.title}, read and deleted.`),
    (error: unknown) =>
      warning(
        `Old copies cannot be deleted from ${bucket.title} (${messageOf(error)}). Allow it, or give the bucket a rule that expires them.`,
      ),
  );
}

async function checkOffSite(
  settings: Settings,
  offSite: OffSite,
  shopId: string | undefined,
): Promise<Finding[]> {
  const findings = [await tryBucket(offSite.bucket)];
  if (findings[0]?.level === "problem") return findings;
  const { S3_BUCKET, S3_ENDPOINT, BACKUP_S3_BUCKET, BACKUP_S3_ENDPOINT } = settings;
  if (S3_BUCKET === BACKUP_S3_BUCKET && S3_ENDPOINT === BACKUP_S3_ENDPOINT) {
    findings.push(
      warning("The copies share the uploads' bucket, and would be lost with it. Use another."),
    );
  }
  const copies = await listCopies(offSite).catch((error: unknown) => {
    findings.push(problem(messageOf(error)));
    return [];
  });
  const others = new Set(copies.map(({ folder }) => folder));
  if (shopId) others.delete(folderOf(settings, shopId));
  if (others.size > 0) {
    findings.push(
      warning(
        `This shop never removes the copies in ${[...others].join(" and ")}. They are another shop's, or from an earlier address.`,
      ),
    );
  }
  return findings;
}

function withoutOffSite({ BACKUP_DIR, DATA_DIR }: Settings): Finding {
  const where = diskOf(BACKUP_DIR) === diskOf(DATA_DIR) ? "disk as the shop" : "machine";
  return warning(
    `They are on the same ${where}, unencrypted, and would be lost with it. Set BACKUP_PASSPHRASE and the BACKUP_S3_ settings for an off-site copy.`,
  );
}

function checkRecord(record: BackupRecord): Finding[] {
  const { made_at, check, troubles } = backupState(record, new Date());
  if (troubles.length > 0) {
    return troubles.map(({ step, detail }) =>
      problem(`${detail} Try lbl-shop backup${step === "check" ? " --check" : ""}.`),
    );
  }
  if (!made_at)
    return [warning("There is none yet. Run lbl-shop backup, or wait for the night's.")];
  const last = fine(`The last one is from ${formatDateTime(made_at)}.`);
  if (!check) return [last];
  return check.orders === null
    ? [last, warning(`${describeCheck(check)} Give that user CREATEDB.`)]
    : [last, fine(describeCheck(check))];
}

export async function checkBackups(settings: Settings, record?: BackupRecord): Promise<Finding[]> {
  const offSite = openOffSite(settings);
  return [
    checkFolder("BACKUP_DIR", settings.BACKUP_DIR),
    ...(offSite
      ? await checkOffSite(settings, offSite, record?.shop_id)
      : [withoutOffSite(settings)]),
    ...(record ? checkRecord(record) : []),
  ];
}
