import { randomUUID } from "node:crypto";
import { logger } from "@medusajs/framework/logger";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { openConnection, selectRows } from "./database";

const TOPICS = [
  "catalog",
  "settings",
  "order",
  "outbox",
  "inbox",
  "payfast_notice",
  "lockers",
  "gallery",
  "import",
] as const;

export type Topic = (typeof TOPICS)[number];

/** Gets the id of what changed, or nothing when anything on the topic may have. */
type Listener = (id?: string) => void;

interface Announcement {
  /** The process that has heard already. */
  origin?: string;
  topic: Topic;
  ids?: string[];
}

const CHANNEL = "shop_changes";
const RECONNECT_MS = 1000;
const origin = randomUUID();
const listeners = new Map(TOPICS.map((topic) => [topic, new Set<Listener>()]));

function deliver(topic: Topic, ids?: string[]): void {
  for (const listener of listeners.get(topic) ?? []) {
    if (ids) ids.forEach((id) => listener(id));
    else listener();
  }
}

/** Gives back the function that stops listening. */
export function onChange(topic: Topic, listener: Listener): () => void {
  listeners.get(topic)?.add(listener);
  return () => listeners.get(topic)?.delete(listener);
}

/**
 * Tells every process that something has been committed. This one hears at once, so a request
 * always reads its own write. It never fails: the change has been made whether or not others hear.
 */
export async function announce(
  container: MedusaContainer,
  topic: Topic,
  ids?: string[],
): Promise<void> {
  deliver(topic, ids);
  const payload = JSON.stringify({ origin, topic, ids } satisfies Announcement);
  try {
    await selectRows(container, "select pg_notify(:channel, :payload)", {
      channel: CHANNEL,
      payload,
    });
  } catch (error) {
    logger.warn(`Could not announce a change to ${topic}: ${String(error)}`);
  }
}

/** The same as a part of a statement. Every process hears once that is committed, this one too. */
export function announcementOnCommit(database: Knex, topic: Topic): Knex.Raw {
  const payload = JSON.stringify({ topic } satisfies Announcement);
  return database.raw("pg_notify(?, ?)", [CHANNEL, payload]);
}

/** Listens for as long as the process lives. After a gap, anything may have changed. */
export async function listenForChanges(): Promise<void> {
  const retry = (): void => {
    setTimeout(() => void listenForChanges(), RECONNECT_MS).unref();
  };
  let listening = false;
  try {
    const connection = await openConnection(() => listening && retry());
    connection.on("notification", ({ payload = "{}" }) => {
      // Only this file writes to this channel.
      const heard = JSON.parse(payload) as Announcement;
      if (heard.origin !== origin) deliver(heard.topic, heard.ids);
    });
    await connection.query(`listen ${CHANNEL}`);
    listening = true;
    TOPICS.forEach((topic) => deliver(topic));
  } catch {
    retry();
  }
}
