import { asOffered } from "@lbl/domain/instant/pricing";
import { type Estimate, estimatePrint, findMaterial } from "@lbl/domain/mesh/estimate";
import type { PrintOptions } from "@lbl/domain/mesh/options";
import type { MedusaContainer } from "@medusajs/framework/types";
import type { UploadRow } from "../quote/uploads";
import { readEstimatorSettings } from "./estimator";
import { measurementAt } from "./measurements";

/** At today's rates, before the owner's discounts and limits. Null for a file that cannot be measured. */
export async function estimateAtRates(
  container: MedusaContainer,
  upload: UploadRow,
  options: PrintOptions,
): Promise<Estimate | null> {
  const settings = await readEstimatorSettings(container);
  // An unknown material is refused before the slow part.
  findMaterial(options.material, settings);
  const measurement = await measurementAt(container, upload, options);
  return measurement && estimatePrint(measurement, options, settings);
}

/** As a visitor is told it: what the file costs when it is ordered alone, and whether it can be. */
export async function estimateUpload(
  container: MedusaContainer,
  upload: UploadRow,
  options: PrintOptions,
): Promise<Estimate | null> {
  const estimate = await estimateAtRates(container, upload, options);
  return estimate && asOffered(estimate, options.quantity, await readEstimatorSettings(container));
}
