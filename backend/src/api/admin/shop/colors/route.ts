import { newColor } from "@lbl/domain/catalog/color-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { addColor } from "../../../../features/catalog/change-colors";
import { readPalette } from "../../../../features/catalog/palette";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ colors: await readPalette(req.scope) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ color: await addColor(req.scope, parseInput(newColor, req.body)) });
}
