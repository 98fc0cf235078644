import { randomUUID } from "node:crypto";
import type { OwnerAlert } from "@lbl/domain/messages/owner-alert";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";
import { SHOP_ORDER_MODULE } from "../modules/shop-order";

export const queueOwnerAlertsStep = createStep(
  "queue-owner-alerts",
  async (alerts: OwnerAlert[], { container }) => {
    const messages = alerts.map((news) => ({
      key: `${news.kind}:${randomUUID()}`,
      channel: "email" as const,
      audience: "owner",
      news,
      send_after: new Date(),
    }));
    const queued = await container.resolve(SHOP_ORDER_MODULE).createOutboxMessages(messages);
    return new StepResponse(
      undefined,
      queued.map(({ id }) => id),
    );
  },
  async (ids, { container }) => {
    if (ids?.length) await container.resolve(SHOP_ORDER_MODULE).deleteOutboxMessages(ids);
  },
);
