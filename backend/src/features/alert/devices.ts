import type { AlertKind } from "@lbl/domain/alert/alert";
import type { Device, Subscription } from "@lbl/domain/alert/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { type Claims, isLoginRevoked } from "../../medusa/revocation";
import type { AlertDevice } from "../../modules/outbox/models/alert-device";
import { withdraw } from "../../modules/outbox/queue";
import { poolOf } from "../../runtime/database";
import { environment } from "../../runtime/environment";

export type DeviceRow = Omit<InferTypeOf<typeof AlertDevice>, "kinds" | "keys" | "login"> &
  Subscription & { kinds: AlertKind[]; login: Claims };

export const deviceRows = (container: MedusaContainer): Knex.QueryBuilder<DeviceRow, DeviceRow[]> =>
  poolOf(container)<DeviceRow, DeviceRow[]>("alert_device");

/** What was still owed to it is withdrawn. An alert that is queued just then finds no device. */
export async function removeDevice(container: MedusaContainer, id: string): Promise<void> {
  const removed = await deviceRows(container).where({ id }).delete();
  if (removed > 0) await withdraw(poolOf(container), "audience", [id]);
}

/**
 * The devices that may be told. One whose login has ended is removed on the way, so no way of changing
 * a password can miss it. So is one from another address, as in a backup that is tried out elsewhere.
 */
export async function listDevices(
  container: MedusaContainer,
  only: { id?: string } = {},
): Promise<DeviceRow[]> {
  const standing: DeviceRow[] = [];
  for (const device of await deviceRows(container).where(only).orderBy("id")) {
    const hasMoved = device.shop_url !== environment().PUBLIC_URL;
    if (hasMoved || (await isLoginRevoked(container, device.login))) {
      await removeDevice(container, device.id);
    } else {
      standing.push(device);
    }
  }
  return standing;
}

export async function findDevice(container: MedusaContainer, id = ""): Promise<DeviceRow> {
  const [device] = await listDevices(container, { id });
  if (!device) throw new ShopError("not_found", "Alerts are no longer on for that device.");
  return device;
}

export function showDevice(row: DeviceRow, askingId?: string): Device {
  const { id, name, kinds, failure } = row;
  const times = {
    added_at: row.created_at.toISOString(),
    tried_at: row.tried_at?.toISOString() ?? null,
  };
  return { id, name, kinds, is_this: id === askingId, ...times, failure };
}
