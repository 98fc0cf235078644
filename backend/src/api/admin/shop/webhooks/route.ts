import { newEndpoint } from "@lbl/domain/messages/webhook-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addEndpoint } from "../../../../features/messages/webhooks/change-endpoints";
import { listEndpoints } from "../../../../features/messages/webhooks/endpoints";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.set("Cache-Control", "no-store").json({ webhooks: await listEndpoints(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ webhook: await addEndpoint(req.scope, parseInput(newEndpoint, req.body)) });
}
