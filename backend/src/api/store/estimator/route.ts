import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readOffered } from "../../../features/instant/offered";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ estimator: await readOffered(req.scope) });
}
