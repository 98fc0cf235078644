import { statfs } from "node:fs/promises";
import { FULL_BYTES, hasRoom } from "@lbl/domain/platform/disk";
import { ShopError } from "@lbl/domain/values/shop-error";
import { environment } from "./environment";

const REMEMBERED_MS = 60_000;

let lastFoundFull = -Infinity;

/** On the disk of the data folder, which has the shop's own database. */
export async function freeBytes(): Promise<number> {
  const { bavail, bsize } = await statfs(environment().DATA_DIR);
  return bavail * bsize;
}

export const outOfSpace = (cause?: unknown): ShopError =>
  new ShopError("busy", "The shop has run out of storage space. Please try again later.", {
    retryAfterSeconds: 300,
    cause,
  });

/** A database elsewhere has a disk that shows only when a write fails. */
export function noteFullDatabase(): void {
  lastFoundFull = Date.now();
}

/** PostgreSQL stops altogether when its log has no room, so writes end a little before that. */
export async function refuseIfFull(): Promise<void> {
  if ((await freeBytes()) < FULL_BYTES) throw outOfSpace();
}

export async function checkDiskHealth(): Promise<void> {
  if (Date.now() - lastFoundFull < REMEMBERED_MS) throw outOfSpace();
  await refuseIfFull();
}

/** For a file, which must not take the room that orders need. */
export async function refuseUnlessRoomFor(bytes: number): Promise<void> {
  if (!hasRoom(await freeBytes(), bytes)) throw outOfSpace();
}
