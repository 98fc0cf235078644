import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { runJob } from "../../../../../medusa/jobs";

/** Runs a scheduled job now, and answers when it is done. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name = "" } = req.params;
  await runJob(req.scope, name);
  res.json({ job: name, done: true });
}
