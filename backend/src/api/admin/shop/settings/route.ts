import { settingsChange } from "@lbl/domain/platform/owner-settings";
import { parseInput } from "@lbl/domain/values/parse";
import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { authorizeChange } from "../../../../features/platform/authorize-change";
import { readOwnerSettings } from "../../../../features/platform/owner-settings";
import { saveSettings } from "../../../../features/platform/save-settings";

export async function GET(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ settings: await readOwnerSettings(req.scope) });
}

export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(settingsChange, req.body);
  const { auth_identity_id } = req.auth_context;
  await saveSettings(req.scope, await authorizeChange(req.scope, change, auth_identity_id));
  res.json({ settings: await readOwnerSettings(req.scope) });
}
