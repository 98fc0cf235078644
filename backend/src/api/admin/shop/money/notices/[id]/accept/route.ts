import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMoneyConcerns } from "../../../../../../../queries/money-concerns";
import { acceptNotice } from "../../../../../../../workflows/payfast/held-notices";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await acceptNotice(req.scope, req.params.id);
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
