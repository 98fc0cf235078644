import { join } from "node:path";
import { JobLoader } from "@medusajs/framework/jobs";
import { logger } from "@medusajs/framework/logger";
import {
  type WorkflowDefinition,
  WorkflowManager,
  WorkflowScheduler,
} from "@medusajs/framework/orchestration";
import type { MedusaContainer } from "@medusajs/framework/types";
import { asError } from "../runtime/logging";
import { redis } from "../runtime/redis";

/** Medusa exports it without a type. */
const registry = WorkflowManager as { getWorkflows: () => Map<string, WorkflowDefinition> };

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
