import { randomUUID } from "node:crypto";
import type { SubscriberArgs, SubscriberConfig } from "@medusajs/framework";
import { AuthWorkflowEvents, Modules } from "@medusajs/framework/utils";
import { addMessage } from "../features/messages/outbox-rows";
import { announce } from "../runtime/announcements";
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
  await addMessage(container, {
    key: `password_reset:${randomUUID()}`,
    reference: null,
    channel: "email",
    audience: "owner",
    news: { kind: "password_reset", email, url },
  });
  await announce(container, "outbox");
}

export const config: SubscriberConfig = { event: AuthWorkflowEvents.PASSWORD_RESET };
