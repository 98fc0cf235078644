import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readShop } from "../../features/content/shop";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.set("Access-Control-Allow-Origin", "*").json(await readShop(req.scope));
}
