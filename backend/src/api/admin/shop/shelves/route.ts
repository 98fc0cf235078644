import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listShelves } from "../../../../features/workshop/shelves";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ shelves: await listShelves(req.scope) });
}
