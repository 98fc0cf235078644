import {
  DEFAULT_ESTIMATOR_SETTINGS as RATES,
  type Estimate,
  estimatePrint,
  measureModel,
  printOptions,
  readModel,
} from "../../domain/src/mesh/index.ts";
import type { Model } from "../../domain/src/mesh/read/model.ts";
import { rotated } from "../../domain/src/mesh/shape/rotation.ts";
import { errorOf, PRESETS, readSample, TURNED } from "./samples.ts";

function estimateModel(model: Model, choices = {}, settings = RATES): Estimate {
  const options = printOptions.parse(choices);
  return estimatePrint(measureModel(model, options), options, settings);
}

export const estimateFile = (bytes: Uint8Array, choices = {}, settings = RATES) =>
  estimateModel(readModel(bytes)!, choices, settings);

export const codesOf = ({ warnings }: Estimate) => warnings.map(({ code }) => code);

/** Against the slicer, for each sample that was sliced at that quality. */
export function qualityErrors(quality: string) {
  return PRESETS.filter(({ preset }) => preset === quality).map((sliced) => {
    const { grams, minutes } = estimateFile(readSample(sliced), { quality });
    return {
      grams: errorOf(grams, sliced.grams),
      time: errorOf(minutes * 60, sliced.print_seconds),
    };
  });
}

/** Against what the slicer's grams and time with snug supports would cost. */
export function supportedPriceErrors(): number[] {
  return PRESETS.filter(({ preset }) => preset === "supports_snug").map((sliced) => {
    const plastic = sliced.grams * RATES.materials[0].price_per_gram;
    const price = RATES.setup_fee + plastic + (sliced.print_seconds / 3600) * RATES.price_per_hour;
    return errorOf(estimateFile(readSample(sliced)).price, Math.max(RATES.minimum_price, price));
  });
}

/** A turned model's price with `orient=auto`, against its price as it was designed. */
export function turnedPriceErrors(): number[] {
  return TURNED.map((sample) => {
    const model = readModel(readSample(sample))!;
    const turned = { ...model, triangles: rotated(model.triangles, sample.matrix) };
    return errorOf(estimateModel(turned, { orient: "auto" }).price, estimateModel(model).price);
  });
}
