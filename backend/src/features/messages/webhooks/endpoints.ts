import type { Endpoint } from "@lbl/domain/messages/webhook-schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { OUTBOX_MODULE } from "../../../modules/outbox";

export async function listEndpoints(container: MedusaContainer): Promise<Endpoint[]> {
  const rows = await container
    .resolve(OUTBOX_MODULE)
    .listWebhookEndpoints({}, { order: { id: "ASC" } });
  return rows.map(({ id, url, secret }) => ({ id, url, secret }));
}

export async function findEndpoint(container: MedusaContainer, id: string): Promise<Endpoint> {
  const endpoint = (await listEndpoints(container)).find((known) => known.id === id);
  if (!endpoint) throw new ShopError("not_found", "There is no such webhook address.");
  return endpoint;
}
