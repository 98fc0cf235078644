import { CHANNELS, type Channel } from "@lbl/domain/messages/outbox";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readFailure } from "../../clients/send-failure";
import { withdraw } from "../../modules/outbox/queue";
import { poolOf, selectRows } from "../../runtime/database";
import { isDemo } from "../../runtime/environment";
import { asError } from "../../runtime/logging";
import { startWorker } from "../../runtime/worker";
import { isAboutSample } from "../demo/sample-business";
import { ifChannelIsFree } from "./channel-lock";
import { afterFailure, moveMessages, moveUnlessFailed, type OutboxRow } from "./outbox-rows";
import { outgoingEmail } from "./outgoing-email";
import { outgoingPush } from "./outgoing-push";
import { outgoingWebhook } from "./outgoing-webhook";
import { outgoingWhatsapp } from "./outgoing-whatsapp";

const OUTGOING = {
  email: outgoingEmail,
  whatsapp: outgoingWhatsapp,
  webhook: outgoingWebhook,
  push: outgoingPush,
};

/**
 * A message waits behind an earlier one to the same reader that is being retried. Those that have
 * failed least go first, so that a reader who never answers does not hold up the others.
 */
async function nextDue(
  container: MedusaContainer,
  channel: Channel,
): Promise<OutboxRow | undefined> {
  const [row] = await selectRows<OutboxRow>(
    container,
    `select * from outbox_message due
     where state = 'queued' and deleted_at is null and channel = :channel and send_after <= :now
     and not exists (
       select from outbox_message earlier
       where earlier.state = 'queued' and earlier.deleted_at is null
         and earlier.attempts > 0 and earlier.id < due.id
         and (earlier.reference, earlier.channel, earlier.audience)
           = (due.reference, due.channel, due.audience))
     order by attempts, id limit 1`,
    { channel, now: new Date().toISOString() },
  );
  return row;
}

async function send(container: MedusaContainer, row: OutboxRow): Promise<void> {
  const { id, channel } = row;
  const outgoing = await OUTGOING[channel](container, row);
  if (!outgoing) {
    await withdraw(poolOf(container), "id", [id]);
    return;
  }
  const { to, content } = outgoing;
  const sending =
    outgoing.sending && (await isAboutSample(container, row)) ? null : outgoing.sending;
  const copy = outgoing.secret && !isDemo() ? { subject: content.subject } : content;
  const state = sending ? "queued" : "kept";
  const stillOwed = await moveMessages(container, { id }, ["queued"], {
    ...copy,
    recipient: to,
    state,
  });
  if (!stillOwed || !sending) return;

  const notifications = container.resolve(Modules.NOTIFICATION);
  // No idempotency key: Medusa would skip for good a message that a crash had left pending.
  const { external_id } =
    typeof sending === "function"
      ? await sending().then(() => ({ external_id: null }))
      : await notifications.createNotifications({ channel, to, content, ...sending });
  await moveUnlessFailed(container, { id }, ["queued", "withdrawn"], {
    state: "sent",
    error: null,
    external_id: external_id ?? null,
  });
}

async function noteFailure(
  container: MedusaContainer,
  row: OutboxRow,
  error: Error,
): Promise<void> {
  const change = afterFailure(row, readFailure(error));
  if (change.attempts === 1 || change.state === "failed") {
    logger.warn(`Message ${row.id} was not sent: ${change.error}`);
  }
  await moveMessages(container, { id: row.id }, ["queued"], change);
}

async function sendDue(
  container: MedusaContainer,
  channel: Channel,
  stop: AbortSignal,
): Promise<void> {
  if (!(await nextDue(container, channel))) return;
  await ifChannelIsFree(channel, async (isHeld) => {
    while (isHeld() && !stop.aborted) {
      const row = await nextDue(container, channel);
      if (!row) return;
      await send(container, row).catch((error) => noteFailure(container, row, asError(error)));
    }
  });
}

/** A worker a channel, so that a slow one holds up no other. Gives the functions that stop them. */
export function startOutbox(container: MedusaContainer): (() => Promise<void>)[] {
  return CHANNELS.map((channel) => {
    const stopping = new AbortController();
    const stopWorker = startWorker({
      name: channel,
      wakeOn: "outbox",
      everyMs: 1000,
      work: () => sendDue(container, channel, stopping.signal),
    });
    return () => {
      stopping.abort();
      return stopWorker();
    };
  });
}
