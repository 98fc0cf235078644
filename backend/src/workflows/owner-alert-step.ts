import { randomUUID } from "node:crypto";
import type { OwnerAlert } from "@lbl/domain/messages/owner-alert";
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk";
import { enqueue, withdraw } from "../modules/outbox/queue";
import { poolOf } from "../runtime/database";

/** Time for the later steps to finish, or to fail and withdraw the alert. */
const DELAY_SECONDS = 2;

export const queueOwnerAlertsStep = createStep(
  "queue-owner-alerts",
  async (alerts: OwnerAlert[], { container }) => {
    const messages = alerts.map((news) => ({
      key: `${news.kind}:${randomUUID()}`,
      channel: "email" as const,
      audience: "owner",
      news,
      delay_seconds: DELAY_SECONDS,
    }));
    await enqueue(poolOf(container), messages);
    return new StepResponse(
      undefined,
      messages.map(({ key }) => key),
    );
  },
  (keys, { container }) => withdraw(poolOf(container), "key", keys ?? []),
);
