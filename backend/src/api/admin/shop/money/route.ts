import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMoneyConcerns } from "../../../../features/money/money-concerns";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
