import { hash } from "node:crypto";
import { picturesIn } from "@lbl/domain/old-site/catalog-rows";
import { OLD_TABLES } from "@lbl/domain/old-site/schemas";
import type { Cells } from "@lbl/domain/values/cells";
import { isShopError } from "@lbl/domain/values/shop-error";
import { copyPicture } from "../picture/add-picture";
import { asked } from "./each-row";
import type { Move } from "./move";

const AT_ONCE = 4;
/** Each try at a host that is gone can take ten seconds. */
const TRIES_AT_A_SILENT_HOST = 12;

const keyOf = (address: string): string => `picture ${hash("sha256", address, "base64url")}`;

/** The paths here of those of a row's pictures that have been copied. */
export function storedPictures(move: Move, row: Cells): string[] {
  return picturesIn(row).flatMap((address) => move.targetOf(keyOf(address)) ?? []);
}

/** Copies those that no earlier run has. A dry run only counts them. */
export async function movePictures(move: Move): Promise<void> {
  const wanted = new Map(
    OLD_TABLES.filter((table) => table !== "orders").flatMap((table) =>
      move.rowsOf(table).flatMap((row) => {
        const name = asked(row, (cells) => cells.text("name", 60) || cells.text("title", 60));
        const where = { table, row: `${name} (${row.place})` };
        return (asked(row, picturesIn) ?? []).map((address) => [address, where] as const);
      }),
    ),
  );
  const left = [...wanted].filter(([address]) => !move.targetOf(keyOf(address)));
  if (move.isDryRun) {
    move.report.pictures = left.length;
    return;
  }
  move.report.progress.total += left.length;
  const silences = new Map<string, number>();

  /** Gives the reason if it could not. */
  async function copy(address: string): Promise<string | undefined> {
    const host = /^https?:/i.test(address) && URL.parse(address)?.host;
    if (!host) return "It is no web address.";
    if ((silences.get(host) ?? 0) >= TRIES_AT_A_SILENT_HOST) return `${host} does not answer.`;
    try {
      await move.keep(keyOf(address), { target: await copyPicture(move.container, address) });
      silences.delete(host);
      move.report.pictures++;
      return undefined;
    } catch (error) {
      if (!isShopError(error)) throw error;
      if (error.cause && error.issues) silences.set(host, (silences.get(host) ?? 0) + 1);
      return error.issues?.[0]?.message ?? error.message;
    }
  }

  const queue = left.values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const [address, where] of queue) {
      const fault = await copy(address);
      const reason = `The picture ${address.slice(0, 200).toWellFormed()} is missing. ${fault}`;
      if (fault) move.note("adjusted", { ...where, reason });
      await move.step();
    }
  });
  // All of them must have ended before the run does.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
