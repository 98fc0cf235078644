import { randomUUID } from "node:crypto";
import { ALERT_KINDS, TEST_NOTICE } from "@lbl/domain/alert/alert";
import { MOST_DEVICES } from "@lbl/domain/alert/devices";
import type { DeviceChange, NewDevice, Subscription } from "@lbl/domain/alert/schemas";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { canEncryptFor, maySendTo } from "../../clients/web-push";
import type { Claims } from "../../medusa/revocation";
import { alertMessage } from "../../modules/outbox/alert-message";
import { enqueue } from "../../modules/outbox/queue";
import { poolOf } from "../../runtime/database";
import { environment } from "../../runtime/environment";
import { withNamedLock } from "../../runtime/named-lock";
import { type DeviceRow, deviceRows, findDevice, listDevices, removeDevice } from "./devices";
import { passOverPresentTrouble } from "./watch-trouble";

function checkSubscription(subscription: Subscription): void {
  if (!maySendTo(subscription.endpoint)) {
    const message =
      "This browser's push service is not one that the shop knows. Use Chrome, Safari, Firefox or Edge.";
    throw invalidField("subscription.endpoint", message);
  }
  if (!canEncryptFor(subscription)) {
    throw invalidField("subscription.keys.p256dh", "Must be a P-256 public key.");
  }
}

/** An endpoint belongs to one device, so any other that had it goes. */
async function updateDevice(
  container: MedusaContainer,
  id: string,
  change: Partial<DeviceRow>,
): Promise<DeviceRow> {
  for (const other of await listDevices(container)) {
    if (other.id !== id && other.endpoint === change.endpoint)
      await removeDevice(container, other.id);
  }
  await deviceRows(container)
    .where({ id })
    .update({ ...change, updated_at: new Date() });
  return findDevice(container, id);
}

interface Browser {
  name: string;
  login: Claims;
  /** The device that it says it is. */
  deviceId?: string;
}

/** A browser that is known, by its cookie or by its subscription, stays the one device. */
export function addDevice(
  container: MedusaContainer,
  { subscription, kinds }: NewDevice,
  { deviceId, ...browser }: Browser,
): Promise<DeviceRow> {
  checkSubscription(subscription);
  const columns = { ...subscription, ...browser, shop_url: environment().PUBLIC_URL };
  return withNamedLock(container, "devices", async () => {
    const devices = await listDevices(container);
    const same = devices.find(
      ({ id, endpoint }) => id === deviceId || endpoint === subscription.endpoint,
    );
    if (same) return updateDevice(container, same.id, { ...columns, kinds, failure: null });
    if (devices.length >= MOST_DEVICES) {
      const message = `At most ${MOST_DEVICES} devices can get alerts. Remove one first.`;
      throw new ShopError("not_allowed", message);
    }
    if (devices.length === 0) await passOverPresentTrouble(container);
    const id = generateEntityId(undefined, "device");
    await deviceRows(container).insert({ ...columns, id, kinds: kinds ?? [...ALERT_KINDS] });
    return findDevice(container, id);
  });
}

export function changeDevice(
  container: MedusaContainer,
  id: string,
  { subscription, kinds }: DeviceChange,
): Promise<DeviceRow> {
  if (subscription) checkSubscription(subscription);
  return withNamedLock(container, "devices", async () => {
    await findDevice(container, id);
    return updateDevice(container, id, { ...subscription, kinds });
  });
}

export async function sendTestAlert(container: MedusaContainer, id?: string): Promise<void> {
  const alert = { cause: `test:${randomUUID()}`, notice: TEST_NOTICE };
  await enqueue(poolOf(container), [alertMessage(await findDevice(container, id), alert)]);
}
