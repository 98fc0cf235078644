import { ShopError } from "@lbl/domain/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { WorkflowManager } from "@medusajs/framework/orchestration";
import { Modules } from "@medusajs/framework/utils";

/** Runs a scheduled job now, and answers when it is done. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name } = req.params;
  const workflowId = `job-${name}`;
  if (!WorkflowManager.getWorkflow(workflowId))
    throw new ShopError("not_found", "There is no such job.");
  await req.scope.resolve(Modules.WORKFLOW_ENGINE).run(workflowId, { throwOnError: true });
  res.json({ job: name, done: true });
}
