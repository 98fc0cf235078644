import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readCounter } from "../../../../features/counter/counter";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readCounter(req.scope));
}
