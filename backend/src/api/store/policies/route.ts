import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readSettings } from "../../../features/platform/settings";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { returns_policy, terms_policy, privacy_policy } = await readSettings(req.scope);
  res.json({ policies: { returns: returns_policy, terms: terms_policy, privacy: privacy_policy } });
}
