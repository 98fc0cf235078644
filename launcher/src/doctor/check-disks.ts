import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { LOW_BYTES } from "../../../domain/src/platform/disk.ts";
import { messageOf } from "../../bootstrap/report.mjs";
import type { Settings } from "../settings.ts";
import { openStorage } from "../storage/storage.ts";
import { fine, problem, warning, type Finding } from "./finding.ts";

/** A folder that is still to be made is judged by the one that it will be made in. */
function nearestExisting(path: string): string {
  return fs.existsSync(path) ? path : nearestExisting(dirname(path));
}

export const diskOf = (path: string): number => fs.statSync(nearestExisting(path)).dev;

export function checkFolder(setting: string, path: string): Finding {
  const existing = nearestExisting(path);
  try {
    fs.rmdirSync(fs.mkdtempSync(join(existing, ".doctor-")));
  } catch (error) {
    return problem(`Set ${setting} to a folder that this user can write to: ${messageOf(error)}.`);
  }
  const { bavail, bsize } = fs.statfsSync(existing);
  const room = `${path} has ${((bavail * bsize) / 1e9).toFixed(1)} GB free.`;
  return bavail * bsize < LOW_BYTES ? warning(`${room} Make room on its disk.`) : fine(room);
}

async function checkBucket(settings: Settings): Promise<Finding> {
  const storage = await openStorage(settings);
  const scratch = fs.mkdtempSync(join(tmpdir(), "lbl-shop-doctor-"));
  const [sent, fetched] = [join(scratch, "sent"), join(scratch, "fetched")];
  const key = `private/doctor-${randomUUID()}`;
  try {
    fs.writeFileSync(sent, key);
    await storage.put(key, sent);
    await storage.get(key, fetched);
    await storage.remove(key);
    // Backups list the bucket, which is a permission of its own.
    await storage.list();
    if (fs.readFileSync(fetched, "utf8") !== key) throw new Error("a file came back changed");
    return fine(`Files can be written to ${storage.title}, read, listed and deleted.`);
  } catch (error) {
    return problem(
      `Check the S3_ settings: ${storage.title} cannot be used (${messageOf(error)}).`,
    );
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

export async function checkStorage(settings: Settings): Promise<Finding[]> {
  const folder = checkFolder("DATA_DIR", settings.DATA_DIR);
  return settings.S3_BUCKET ? [folder, await checkBucket(settings)] : [folder];
}
