import { parseInput } from "@lbl/domain/values/parse";
import { filamentRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listFilament, setFilament } from "../../../../features/workshop/filament";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ filament: await listFilament(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await setFilament(req.scope, parseInput(filamentRequest, req.body));
  await GET(req, res);
}
