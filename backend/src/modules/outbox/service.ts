import { MedusaService } from "@medusajs/framework/utils";
import { AlertDevice } from "./models/alert-device";
import { OutboxMessage } from "./models/outbox-message";
import { WebhookEndpoint } from "./models/webhook-endpoint";

/** Messages are read and erased through this. `queue.ts` adds and withdraws them. */
export default class OutboxService extends MedusaService({
  OutboxMessage,
  WebhookEndpoint,
  AlertDevice,
}) {}
