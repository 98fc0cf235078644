import { parseInput } from "@lbl/domain/values/parse";
import { spoolRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addSpool, listFilament } from "../../../../../features/workshop/filament";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await addSpool(req.scope, parseInput(spoolRequest, req.body));
  res.json({ filament: await listFilament(req.scope) });
}
