import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { Modules } from "@medusajs/framework/utils";
import { MedusaWorkflow } from "@medusajs/framework/workflows-sdk";

/** Medusa registers each job as a workflow, and declares this registry without a type. */
const registry = MedusaWorkflow as { getWorkflow: (id: string) => unknown };

/** Runs a scheduled job now, and answers when it is done. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name } = req.params;
  const workflowId = `job-${name}`;
  if (!registry.getWorkflow(workflowId)) throw new ShopError("not_found", "There is no such job.");
  await req.scope.resolve(Modules.WORKFLOW_ENGINE).run(workflowId, { throwOnError: true });
  res.json({ job: name, done: true });
}
