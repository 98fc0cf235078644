import { hasRoom } from "@lbl/domain/platform/disk";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { Today } from "@lbl/domain/today/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { freeBytes } from "../../runtime/disk";
import { environment } from "../../runtime/environment";
import { readEstimatorSettings } from "../mesh/estimator";

/** What visitors may fill of the disk that the orders are on. */

const GB = 1024 ** 3;

/** Early enough for a weekend's uploads. */
const WARN_AT = 0.8;

/** Its picture and measurements take this much, however small the file. */
const LEAST_BYTES = 32 * 1024;

const HELD = `
  select cast(coalesce(sum(greatest(bytes, ${LEAST_BYTES})), 0) as float8) as everyones,
    cast(coalesce(sum(greatest(bytes, ${LEAST_BYTES})) filter (where visitor = :visitor), 0) as float8) as theirs
  from quote_upload where expired_at is null`;

async function bytesHeld(
  container: MedusaContainer,
  visitor: string,
): Promise<Record<"everyones" | "theirs", number>> {
  const [held] = await selectRows<Record<"everyones" | "theirs", number>>(container, HELD, {
    visitor,
  });
  return held ?? { everyones: 0, theirs: 0 };
}

/** Bytes on their way in, by visitor, so that uploads sent at once cannot each find the same room. */
const arriving = new Set<{ visitor: string; bytes: number }>();

/** Runs `store` if a file of this size has room. */
export async function withRoomFor<Stored>(
  container: MedusaContainer,
  file: { visitor: string; bytes: number },
  store: () => Promise<Stored>,
): Promise<Stored> {
  const ahead = [...arriving.add(file)];
  const sum = (files: typeof ahead): number => files.reduce((total, { bytes }) => total + bytes, 0);
  try {
    const [held, settings] = await Promise.all([
      bytesHeld(container, file.visitor),
      readEstimatorSettings(container),
    ]);
    const advice = "Send your request without it, and we will ask for it.";
    const later = { retryAfterSeconds: 3600 };
    // Each is on the disk twice for a moment: as it arrives, and in storage.
    const fitsDisk = hasRoom(await freeBytes(), 2 * sum(ahead));
    if (!fitsDisk || held.everyones + sum(ahead) > settings.storage_gb * GB)
      throw new ShopError("busy", `We can't take more files just now. ${advice}`, later);
    const theirs = held.theirs + sum(ahead.filter(({ visitor }) => visitor === file.visitor));
    if (theirs > settings.storage_gb_per_address * GB && environment().RATE_LIMITS !== "off")
      throw new ShopError(
        "rate_limited",
        `We hold as many files from your connection as we can. ${advice}`,
        later,
      );
    return await store();
  } finally {
    arriving.delete(file);
  }
}

export async function readStorageWarning(container: MedusaContainer): Promise<Today["storage"]> {
  const [{ everyones: bytes }, { storage_gb }] = await Promise.all([
    bytesHeld(container, ""),
    readEstimatorSettings(container),
  ]);
  return bytes >= storage_gb * GB * WARN_AT
    ? { bytes, most_bytes: Math.round(storage_gb * GB) }
    : null;
}
