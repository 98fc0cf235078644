import { hash } from "node:crypto";
import { packingSlip, SLIP_SCRIPT } from "@lbl/domain/workshop/packing-slip";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findOrder } from "../../../../../../features/order/orders";
import { readSettings } from "../../../../../../features/platform/settings";

const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${hash("sha256", SLIP_SCRIPT, "base64")}'`,
  "frame-ancestors 'none'",
].join("; ");

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await findOrder(req.scope, req.params.reference);
  const page = packingSlip(order, await readSettings(req.scope));
  res.set({ "Cache-Control": "no-store", "Content-Security-Policy": POLICY }).type("html");
  res.send(page);
}
