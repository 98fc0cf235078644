import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { dismissNotice } from "../../../../../../../features/money/dismiss-notice";
import { listMoneyConcerns } from "../../../../../../../features/money/money-concerns";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await dismissNotice(req.scope, req.params.id ?? "");
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
