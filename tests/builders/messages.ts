import { expect } from "vitest";
import { type Api, ok } from "./client.ts";

/** An order's messages as the owner sees them, newest first. */
export async function messagesOf(
  api: Api,
  { reference }: { reference: string },
  channel = "email",
) {
  const path = `/admin/shop/messages?reference=${reference}&channel=${channel}`;
  return (await ok(api.admin.get(path))).messages;
}

/** Skips the minute for Undo, and any wait before a retry. */
export async function hurryMessages(api: Api) {
  await api.sql("update outbox_message set send_after = now() where state = 'queued'");
}

/** Hurries every waiting message, and waits until each has been sent or has failed. */
export async function allSent(api: Api) {
  await hurryMessages(api);
  await expect
    .poll(() => api.sql("select key from outbox_message where state = 'queued'"))
    .toEqual([]);
}
