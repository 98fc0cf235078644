import { model } from "@medusajs/framework/utils";

/** An address that is told of orders. */
export const WebhookEndpoint = model.define("webhook_endpoint", {
  id: model.id({ prefix: "hook" }).primaryKey(),
  url: model.text().unique(),
  secret: model.text(),
});
