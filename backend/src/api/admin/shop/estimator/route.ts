import { estimatorSettings } from "@lbl/domain/mesh/settings";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readEstimatorSettings, saveEstimatorSettings } from "../../../../features/mesh/estimator";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ estimator: await readEstimatorSettings(req.scope) });
}

/** Takes any part of the settings. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const input = parseInput(estimatorSettings.partial(), req.body);
  await saveEstimatorSettings(req.scope, input);
  await GET(req, res);
}
