import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type Estimate, estimatePrint, findMaterial } from "@lbl/domain/mesh/estimate";
import type { Measurement } from "@lbl/domain/mesh/measurement";
import { isMeasuredAt, type PrintOptions, type Sizing, sizeFactor } from "@lbl/domain/mesh/options";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { withScratchFile } from "../../runtime/scratch";
import type { UploadRow } from "../quote/uploads";
import { readEstimatorSettings } from "./estimator";
import { measureFile } from "./measure-file";

const SIZES_KEPT = 200;

/** Other sizes than the stored one, oldest first. Requests at the same moment share one. */
const resized = new Map<string, Promise<Measurement | null>>();

function measureAgain(
  container: MedusaContainer,
  { file_key }: UploadRow,
  sizing: Sizing,
): Promise<Measurement | null> {
  return withScratchFile(async (path) => {
    const fetchFile = async (): Promise<void> => {
      const stored = await container.resolve(Modules.FILE).getDownloadStream(file_key);
      await pipeline(stored, createWriteStream(path));
    };
    return (await measureFile(path, sizing, fetchFile)).measurement;
  });
}

async function measurementAt(
  container: MedusaContainer,
  upload: UploadRow,
  sizing: Sizing,
): Promise<Measurement | null> {
  const { id, measurement } = upload;
  if (!measurement || isMeasuredAt(measurement, sizing)) return measurement;
  const key = `${id} ${sizeFactor(sizing, measurement.has_unit)}`;
  const known = resized.get(key);
  if (known) return known;

  const measuring = measureAgain(container, upload, sizing);
  measuring.catch(() => resized.delete(key));
  resized.set(key, measuring);
  if (resized.size > SIZES_KEPT) resized.delete(resized.keys().next().value ?? "");
  return measuring;
}

/** At today's rates. Null for a file that cannot be measured. */
export async function estimateUpload(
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
