import type { Alert } from "@lbl/domain/alert/alert";
import type { QueuedMessage } from "@lbl/domain/messages/queued-message";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";

/** The device is the message's audience. */
export function alertMessage(device: { id: string }, alert: Omit<Alert, "kinds">): QueuedMessage {
  const { cause, notice, reference, delay_seconds } = alert;
  return {
    key: `${cause}:${device.id}`,
    reference: reference ?? null,
    channel: "push",
    audience: device.id,
    news: { kind: "alert", notice },
    delay_seconds,
  };
}

/** One for each alert and device that wants it. Whether a device may still be told is asked at sending. */
export async function alertMessages(database: Knex, alerts: Alert[]): Promise<QueuedMessage[]> {
  if (alerts.length === 0) return [];
  const devices = await database<{ id: string; kinds: string[] }>("alert_device")
    .select("id", "kinds")
    .whereNull("deleted_at");
  return alerts.flatMap((alert) =>
    devices
      .filter(({ kinds }) => alert.kinds.some((kind) => kinds.includes(kind)))
      .map((device) => alertMessage(device, alert)),
  );
}
