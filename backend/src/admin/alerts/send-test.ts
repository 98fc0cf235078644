import type { Device } from "@lbl/domain/alert/schemas";
import { callAdmin } from "../admin-api";
import { tellDone } from "../forms/outcome";

/** Longer in all than a push service is given to answer. */
const WAITS_MS = [500, 1000, 2000, 4000, 5000];

/** The outbox sends it, so how it went shows only on the device's row. */
export async function sendTest({ id }: Device): Promise<void> {
  const read = async (): Promise<Device | undefined> =>
    (await callAdmin("GET /admin/shop/alerts")).devices.find((device) => device.id === id);
  const before = await read();
  await callAdmin("POST /admin/shop/alerts/devices/:id/test", { id });
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const device = await read();
    if (!device) throw new Error("That device's subscription has ended. Turn its alerts on again.");
    if (device.tried_at === before?.tried_at) continue;
    if (device.failure) throw new Error(device.failure);
    return tellDone("Test sent", "If it does not show, check Do Not Disturb and battery saving.");
  }
  throw new Error("It is still waiting to be sent.");
}
