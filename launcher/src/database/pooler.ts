import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { withConnection } from "./connection.ts";

const HEARD_WITHIN_MS = 3000;

export const POOLER_ADVICE =
  "DATABASE_URL leads through a pooler in transaction mode, where the shop's lock and LISTEN fail, so stock can be sold twice. Use the direct address or session mode: on Neon the host without -pooler, on Supabase port 5432.";

/**
 * Such a pooler takes the server away from a client between its transactions, so an idle listener
 * hears nothing. Host names and ports would tell only some poolers.
 */
export function isBehindTransactionPooler(url: string): Promise<boolean> {
  const channel = `"lbl-shop ${randomUUID()}"`;
  return withConnection(url, async (listener) => {
    const heard = new Promise<boolean>((resolve) =>
      listener.once("notification", () => resolve(true)),
    );
    await listener.query(`listen ${channel}`);
    await withConnection(url, (sender) => sender.query(`notify ${channel}`));
    return !(await Promise.race([heard, sleep(HEARD_WITHIN_MS, false, { ref: false })]));
  });
}
