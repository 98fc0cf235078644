import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework/subscribers";
import { ProductWorkflowEvents } from "@medusajs/framework/utils";
import { adoptProducts } from "../features/catalog/adopt-products";

/** Only Medusa's own workflows send these events; the shop's product form leaves no gaps. */
export default async function productCreated({ container }: SubscriberArgs): Promise<void> {
  await adoptProducts(container);
}

export const config: SubscriberConfig = {
  event: [ProductWorkflowEvents.CREATED, ProductWorkflowEvents.UPDATED],
};
