import type { Channel } from "@lbl/domain/messages/outbox";
import type { Client } from "@medusajs/framework/pg";
import { openConnection } from "../../runtime/database";

/** Kept between rounds, as opening one costs more than most messages do. */
const connections = new Map<Channel, Client>();

const LOCK = "(hashtext('outbox'), hashtext($1))";

/** One process sends on a channel at a time. Its lock dies with it, so a restart goes straight on. */
export async function ifChannelIsFree(
  channel: Channel,
  work: (isHeld: () => boolean) => Promise<void>,
): Promise<void> {
  const connection =
    connections.get(channel) ?? (await openConnection(() => connections.delete(channel)));
  connections.set(channel, connection);
  const { rows } = await connection.query<{ locked: boolean }>(
    `select pg_try_advisory_lock${LOCK} as locked`,
    [channel],
  );
  if (!rows[0]?.locked) return;
  try {
    await work(() => connections.get(channel) === connection);
  } finally {
    await connection
      .query(`select pg_advisory_unlock${LOCK}`, [channel])
      .catch(() => connection.end());
  }
}
