import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { acceptNotice } from "../../../../../../../features/money/held-notices";
import { listMoneyConcerns } from "../../../../../../../features/money/money-concerns";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await acceptNotice(req.scope, req.params.id);
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
