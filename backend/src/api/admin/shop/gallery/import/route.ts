import { importRequest } from "@lbl/domain/gallery/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { importModel } from "../../../../../features/gallery/import-model";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await importModel(req.scope, parseInput(importRequest, req.body).url));
}
