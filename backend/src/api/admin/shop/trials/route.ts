import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readComparison } from "../../../../features/instant/trials";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ comparison: await readComparison(req.scope) });
}
