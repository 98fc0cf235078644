import { websiteChange } from "@lbl/domain/content/website-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeWebsite, readWebsite } from "../../../../features/content/website";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ website: await readWebsite(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ website: await changeWebsite(req.scope, parseInput(websiteChange, req.body)) });
}
