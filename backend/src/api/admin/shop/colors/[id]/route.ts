import { colorChange } from "@lbl/domain/catalog/color-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeColor } from "../../../../../features/catalog/change-colors";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const change = parseInput(colorChange, req.body);
  res.json({ color: await changeColor(req.scope, req.params.id, change) });
}
