import { deviceName } from "@lbl/domain/alert/devices";
import { newDevice } from "@lbl/domain/alert/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addDevice } from "../../../../../features/alert/change-devices";
import { showDevice } from "../../../../../features/alert/devices";
import { claims } from "../../../../../medusa/revocation";
import { rememberDevice, thisDeviceId } from "../../../../login/this-device";

export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const login = claims.safeParse(req.auth_context).data;
  if (!login) {
    throw new ShopError(
      "forbidden",
      "Alerts end with a password, so an API key cannot turn them on.",
    );
  }
  const device = await addDevice(req.scope, parseInput(newDevice, req.body), {
    name: deviceName(req.get("user-agent")),
    login,
    deviceId: thisDeviceId(req),
  });
  rememberDevice(res, device.id);
  res.json({ device: showDevice(device, device.id) });
}
