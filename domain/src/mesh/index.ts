/**
 * The estimator: `readModel`, then `measureModel` (slow: keep it off the main thread), then
 * `estimatePrint` (instant). Code that only prices can import `./estimate.ts` and leave the rest out.
 */
export * from "./estimate.ts";
export * from "./limits.ts";
export * from "./measure.ts";
export * from "./measurement.ts";
export * from "./options.ts";
export * from "./quality.ts";
export * from "./settings.ts";
export { fileKind } from "./read/file-kind.ts";
export { readModel } from "./read/model.ts";
