import { deviceChange } from "@lbl/domain/alert/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeDevice } from "../../../../../../features/alert/change-devices";
import { removeDevice, showDevice } from "../../../../../../features/alert/devices";
import { thisDeviceId } from "../../../../../login/this-device";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(deviceChange, req.body);
  const device = await changeDevice(req.scope, req.params.id ?? "", change);
  res.json({ device: showDevice(device, thisDeviceId(req)) });
}

/** A device can go by itself, so one that has gone already is no error. */
export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = req.params.id ?? "";
  await removeDevice(req.scope, id);
  res.json({ id, deleted: true });
}
