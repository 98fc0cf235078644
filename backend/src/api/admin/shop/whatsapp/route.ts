import { wordingRequest } from "@lbl/domain/messages/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { saveWordingWorkflow } from "../../../../features/messages/whatsapp/save-wording";
import { readWhatsapp } from "../../../../features/messages/whatsapp/set-up";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readWhatsapp(req.scope));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await saveWordingWorkflow(req.scope).run({ input: parseInput(wordingRequest, req.body) });
  res.json(await readWhatsapp(req.scope));
}
