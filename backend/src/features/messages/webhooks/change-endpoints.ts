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
import { SHOP_ORDER_MODULE } from "../../../modules/shop-order";
import { webhookRow } from "../../../modules/shop-order/webhook-rows";
import { announce } from "../../../runtime/announcements";
import { withNamedLock } from "../../../runtime/named-lock";
import { findRepeat, writeOnce } from "../../../runtime/requests";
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
    const shopOrders = container.resolve(SHOP_ORDER_MODULE);
    return writeOnce(shopOrders, { request, outcome }, (context) =>
      shopOrders.createWebhookEndpoints({ id, url, secret: newWebhookSecret() }, context),
    );
  });
  return findEndpoint(container, added);
}

/** What was still owed to it is withdrawn. */
export function removeEndpoint(container: MedusaContainer, id: string): Promise<void> {
  return withNamedLock(container, "webhooks", async () => {
    const shopOrders = container.resolve(SHOP_ORDER_MODULE);
    await findEndpoint(container, id);
    await shopOrders.deleteWebhookEndpoints(id);
    await shopOrders.updateOutboxMessages({
      selector: { audience: id, state: ["queued", "failed"] },
      data: { state: "withdrawn" },
    });
  });
}

export async function sendTestEvent(container: MedusaContainer, id: string): Promise<void> {
  const event = { type: "test", timestamp: new Date().toISOString(), data: {} } as const;
  const row = webhookRow(await findEndpoint(container, id), event);
  await container.resolve(SHOP_ORDER_MODULE).createOutboxMessages(row);
  await announce(container, "outbox");
}
