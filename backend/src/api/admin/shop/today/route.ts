import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readToday } from "../../../../features/today/today";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ today: await readToday(req.scope) });
}
