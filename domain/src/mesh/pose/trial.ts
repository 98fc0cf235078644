import { PROFILES } from "../print/profile.ts";
import { simulatePrint, type Simulation } from "../print/simulate.ts";
import type { Quality } from "../quality.ts";
import type { Rotation } from "../shape/rotation.ts";
import { type Surface, surfaceOf } from "../shape/surface.ts";
import type { Laid } from "./lay.ts";

/** The percentages that are simulated. Costs are close to linear between them. */
export const INFILLS = [0, 5, 15, 30, 60, 100];

/** One simulated print. It holds no triangles, so several can be compared in little memory. */
export interface Trial extends Pick<Laid, "size" | "partSizes" | "assembled"> {
  rotation: Rotation | null;
  surface: Surface;
  print: Simulation;
}

export function tryPrint(laid: Laid, rotation: Rotation | null, quality: Quality): Trial {
  const { solid, size, partSizes, assembled } = laid;
  const surface = surfaceOf(solid.triangles, solid.topology, solid.bounds);
  const print = simulatePrint(solid, surface, PROFILES[quality], INFILLS);
  return { rotation, size, partSizes, assembled, surface, print };
}
