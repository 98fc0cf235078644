import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listDevices, showDevice } from "../../../../features/alert/devices";
import { readPushKeys } from "../../../../features/alert/keys";
import { rememberDevice, thisDeviceId } from "../../../login/this-device";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { publicKey: public_key } = await readPushKeys(req.scope);
  const devices = (await listDevices(req.scope)).map((row) => showDevice(row, thisDeviceId(req)));
  const asking = devices.find(({ is_this }) => is_this);
  if (asking) rememberDevice(res, asking.id);
  res.set("Cache-Control", "no-store").json({ public_key, devices });
}
