import { parseInput } from "@lbl/domain/api/parse";
import { trackingQuery } from "@lbl/domain/api/tracking";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readTracking } from "../../../../queries/tracking";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(trackingQuery, req.query);
  const tracking = await readTracking(req.scope, req.params.reference, key);
  res.set("Cache-Control", "no-store").json({ tracking });
}
