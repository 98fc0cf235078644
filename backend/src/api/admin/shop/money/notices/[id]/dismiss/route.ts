import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { dismissNoticeWorkflow } from "../../../../../../../features/money/dismiss-notice";
import { listMoneyConcerns } from "../../../../../../../features/money/money-concerns";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await dismissNoticeWorkflow(req.scope).run({ input: { id: req.params.id ?? "" } });
  res.json({ concerns: await listMoneyConcerns(req.scope) });
}
