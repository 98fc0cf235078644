import { wordingRequest } from "@lbl/domain/messages/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readWhatsapp, saveWording } from "../../../../features/messages/whatsapp/set-up";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readWhatsapp(req.scope));
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await saveWording(req.scope, parseInput(wordingRequest, req.body));
  res.json(await readWhatsapp(req.scope));
}
