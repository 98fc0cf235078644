import { randomUUID } from "node:crypto";
import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework";
import { AuthWorkflowEvents, Modules } from "@medusajs/framework/utils";
import { enqueue } from "../modules/outbox/queue";
import { poolOf } from "../runtime/database";
import { publicUrl } from "../runtime/environment";

interface ResetRequest {
  entity_id: string;
  actor_type: string;
  token: string;
}

/** Medusa makes the link's token, and leaves it to the shop to send. */
export default async function sendResetLink({
  event: { data },
  container,
}: SubscriberArgs<ResetRequest>): Promise<void> {
  const { entity_id: email, actor_type, token } = data;
  // Anyone can register an identity, which must not make the shop send them mail.
  const users = await container.resolve(Modules.USER).listUsers({ email });
  if (actor_type !== "user" || users.length === 0) return;

  const url = publicUrl(`/app/reset-password?token=${token}`);
  await enqueue(poolOf(container), [
    {
      key: `password_reset:${randomUUID()}`,
      channel: "email",
      audience: "owner",
      news: { kind: "password_reset", email, url },
    },
  ]);
}

export const config: SubscriberConfig = { event: AuthWorkflowEvents.PASSWORD_RESET };
