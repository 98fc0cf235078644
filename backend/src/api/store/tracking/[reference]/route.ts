import { trackingQuery } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readTracking } from "../../../../features/tracking/tracking";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(trackingQuery, req.query);
  const tracking = await readTracking(req.scope, req.params.reference, key);
  res.set("Cache-Control", "no-store").json({ tracking });
}
