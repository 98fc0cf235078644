import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { listMoneyConcerns } from "../../../../../../../queries/money-concerns";
import { dismissNoticeWorkflow } from "../../../../../../../workflows/payfast/dismiss-notice";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await dismissNoticeWorkflow(req.scope).run({ input: { id: req.params.id ?? "" } });
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
