import {
  type Endpoint,
  MOST_ENDPOINTS,
  type NewEndpoint,
} from "@lbl/domain/messages/webhook-schemas";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { PRIVATE_ADDRESS } from "../../../clients/typed-address";
import { leadsToPrivateNetwork, newWebhookSecret } from "../../../clients/webhook";
import { writeOnce } from "../../../medusa/write-once";
import { OUTBOX_MODULE } from "../../../modules/outbox";
import { enqueue, withdraw } from "../../../modules/outbox/queue";
import { webhookMessage } from "../../../modules/outbox/webhook-message";
import { poolOf } from "../../../runtime/database";
import { withNamedLock } from "../../../runtime/named-lock";
import { findRepeat } from "../../../runtime/requests";
import { findEndpoint, listEndpoints } from "./endpoints";

/** Adding an address again gives the same endpoint. */
export async function addEndpoint(
  container: MedusaContainer,
  { url, request_id }: NewEndpoint,
): Promise<Endpoint> {
  if (await leadsToPrivateNetwork(url)) throw invalidField("url", PRIVATE_ADDRESS);
  const request = { scope: "webhook", request_id, body: url };
  const added = await withNamedLock(container, "webhooks", async () => {
    const endpoints = await listEndpoints(container);
    const same =
      (await findRepeat(container, request)) ?? endpoints.find((known) => known.url === url)?.id;
    if (same) return same;
    if (endpoints.length >= MOST_ENDPOINTS) {
      throw refusalAt("not_allowed", "url", `There can be at most ${MOST_ENDPOINTS} addresses.`);
    }
    const id = generateEntityId(undefined, "hook");
    const outcome = { id, summary: `${url} was added.` };
    const outbox = container.resolve(OUTBOX_MODULE);
    return writeOnce(outbox, { request, outcome }, (context) =>
      outbox.createWebhookEndpoints({ id, url, secret: newWebhookSecret() }, context),
    );
  });
  return findEndpoint(container, added);
}

/**
 * What was still owed to it is withdrawn. The removal is committed first, so that a webhook which an
 * order queues at the same moment is either withdrawn here or finds no endpoint when it is sent.
 */
export function removeEndpoint(container: MedusaContainer, id: string): Promise<void> {
  return withNamedLock(container, "webhooks", async () => {
    await findEndpoint(container, id);
    await container.resolve(OUTBOX_MODULE).deleteWebhookEndpoints(id);
    await withdraw(poolOf(container), "audience", [id], ["queued", "failed"]);
  });
}

export async function sendTestEvent(container: MedusaContainer, id: string): Promise<void> {
  const event = { type: "test", timestamp: new Date().toISOString(), data: {} } as const;
  await enqueue(poolOf(container), [webhookMessage(await findEndpoint(container, id), event)]);
}
