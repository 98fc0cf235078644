import type { Comparison, Trial, TrialRequest } from "@lbl/domain/instant/schemas";
import { compareTrials } from "@lbl/domain/instant/trials";
import { printOptions } from "@lbl/domain/mesh/options";
import { effortOf } from "@lbl/domain/quote/wording";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { Job } from "@lbl/domain/workshop/jobs";
import { filamentMaterial } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { poolOf } from "../../runtime/database";
import { estimateAtRates } from "../mesh/estimate";
import { readEstimatorSettings } from "../mesh/estimator";
import { findOrder } from "../order/orders";
import { listUploads } from "../quote/uploads";

const TABLE = "workshop_trial";

/** A printer and its slicer change, so only the latest count. */
const MOST_COMPARED = 30;

export async function readComparison(container: MedusaContainer): Promise<Comparison> {
  const trials = await poolOf(container)(TABLE)
    .select<Trial[]>(
      "id as job_id",
      "reference",
      "grams",
      "minutes",
      "estimated_grams",
      "estimated_minutes",
    )
    .orderBy("created_at", "desc")
    .limit(MOST_COMPARED);
  return compareTrials(trials, (await readEstimatorSettings(container)).time_calibration);
}

/** Estimated afresh, as the job's own figures may be the owner's, or from another calibration. */
async function estimateOf(
  container: MedusaContainer,
  job: Job,
): Promise<Pick<Trial, "estimated_grams" | "estimated_minutes">> {
  const { materials, time_calibration } = await readEstimatorSettings(container);
  const material = materials.find(({ name }) => filamentMaterial(name) === job.material)?.name;
  const [upload] = await listUploads(container, [job.upload_id ?? ""]);
  const estimate =
    upload &&
    material &&
    (await estimateAtRates(container, upload, printOptions.parse({ ...job.settings, material })));
  if (!estimate)
    throw new ShopError(
      "not_allowed",
      "Its file or its material is gone, so there is no estimate to compare with.",
    );
  const { grams, minutes } = effortOf(estimate);
  return { estimated_grams: grams, estimated_minutes: minutes / time_calibration };
}

/** Replaces what was recorded for the job before. */
export async function recordTrial(
  container: MedusaContainer,
  { reference: typed, job_id }: { reference?: string; job_id?: string },
  { grams = null, minutes = null }: TrialRequest,
): Promise<void> {
  const { reference, jobs } = await findOrder(container, typed);
  const job = jobs.find(({ id }) => id === job_id);
  if (!job) throw new ShopError("not_found", "This order has no such job.");
  const trials = poolOf(container)(TABLE);
  if (grams === null && minutes === null) return void (await trials.where({ id: job.id }).delete());
  const row = { id: job.id, reference, grams, minutes, ...(await estimateOf(container, job)) };
  await trials.insert(row).onConflict("id").merge();
}
