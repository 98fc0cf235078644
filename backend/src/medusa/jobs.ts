import { join } from "node:path";
import { ShopError } from "@lbl/domain/values/shop-error";
import { JobLoader } from "@medusajs/framework/jobs";
import { logger } from "@medusajs/framework/logger";
import {
  type WorkflowDefinition,
  WorkflowManager,
  WorkflowScheduler,
} from "@medusajs/framework/orchestration";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { asError } from "../runtime/logging";
import { redis } from "../runtime/redis";

/** Medusa exports it without a type. */
const registry = WorkflowManager as { getWorkflows: () => Map<string, WorkflowDefinition> };

/** Medusa has no call for this, but registers each job as a workflow. */
export async function runJob(container: MedusaContainer, name: string): Promise<void> {
  const id = `job-${name}`;
  if (!registry.getWorkflows().has(id)) throw new ShopError("not_found", "There is no such job.");
  await container.resolve(Modules.WORKFLOW_ENGINE).run(id, { throwOnError: true });
}

/** Medusa gives a server no jobs. This lets the owner run one there; it schedules nothing. */
export async function loadUnscheduledJobs(container: MedusaContainer): Promise<void> {
  await new JobLoader(join(__dirname, "../jobs"), container).load();
}

/** Medusa writes the schedules to Redis once, so a Redis that came back empty would run no job again. */
export function keepJobsScheduled(): void {
  redis()?.on("ready", () => {
    for (const workflow of registry.getWorkflows().values()) {
      if (!workflow.options.schedule) continue;
      new WorkflowScheduler().scheduleWorkflow(workflow).catch((error: unknown) => {
        logger.error(`${workflow.id} could not be scheduled`, asError(error));
      });
    }
  });
}
