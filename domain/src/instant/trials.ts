import type { Comparison, Trial } from "./schemas.ts";

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [
    sorted[Math.floor((sorted.length - 1) / 2)],
    sorted[Math.floor(sorted.length / 2)],
  ];
  return low === undefined || high === undefined
    ? null
    : Math.round(((low + high) / 2) * 100) / 100;
}

/**
 * Real figures over estimated ones. The median, so that one mistyped or failed print decides nothing.
 * A trial's `estimated_minutes` are without any calibration.
 */
export function compareTrials(trials: Trial[], calibration: number): Comparison {
  const ratios = (real: "grams" | "minutes"): number[] =>
    trials.flatMap((trial) => {
      const [figure, estimated] = [trial[real], trial[`estimated_${real}`]];
      return figure && estimated > 0 ? figure / estimated : [];
    });
  const fitting = median(ratios("minutes"));
  return {
    grams_ratio: median(ratios("grams")),
    time_ratio: median(ratios("minutes").map((ratio) => ratio / calibration)),
    time_calibration: fitting && Math.min(10, Math.max(0.1, fitting)),
    trials: trials.map((trial) => ({
      ...trial,
      estimated_minutes: trial.estimated_minutes * calibration,
    })),
  };
}
