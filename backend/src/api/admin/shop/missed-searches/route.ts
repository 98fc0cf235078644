import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMissedSearches } from "../../../../features/catalog/missed-searches";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ searches: await listMissedSearches(req.scope) });
}
