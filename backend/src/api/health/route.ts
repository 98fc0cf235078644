import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { checkHealth } from "../../runtime/health";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await checkHealth(req.scope);
  res.json({ status: "ok" });
}
