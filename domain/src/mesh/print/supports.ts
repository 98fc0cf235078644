import type { Cost } from "./layer-cost.ts";
import type { Layer } from "./layers.ts";
import {
  HOP_SECONDS,
  LAYER,
  LINE_SPACING,
  PACES,
  SUPPORT_DENSITY,
  SUPPORT_INTERFACE_LAYERS,
} from "./profile.ts";
import {
  areaOf,
  growByWalls,
  intersect,
  outlineOf,
  piecesOf,
  type Region,
  subtract,
  unite,
} from "./region.ts";

/** A slope that gains more than a wall's width in this many layers is flatter than about 36°. */
const OVERHANG_LAYERS = 3;
/** After this many ends of stretches, the supports found so far are taken to reach the bed. */
const MAX_WORK = 10_000_000;

/** Supports stand under each overhang, straight down to the model or the bed. */
export function supportCost(layers: Layer[]): Cost {
  let column: Region = [];
  let [length, hops, work] = [0, 0, 0];
  for (let index = layers.length - 2; index >= 0; index--) {
    const [here, above] = [layers[index]!.whole, layers[index + 1]!.whole];
    const footing = layers[Math.max(0, index + 1 - OVERHANG_LAYERS)]!.whole;
    const added = subtract(above, here);
    const unheld = added.length > 0 ? subtract(added, growByWalls(footing, 1)) : [];
    const overhang = intersect(growByWalls(unheld, 1), added);
    const landing = intersect(column, here);
    column = unite(subtract(column, here), overhang);

    const dense = (areaOf(overhang) + areaOf(landing)) * SUPPORT_INTERFACE_LAYERS;
    const area = areaOf(column);
    const sheath = Math.min(outlineOf(column) * LINE_SPACING, area / 2);
    const exhausted = (work += column.length) > MAX_WORK;
    const repeats = exhausted ? index + 1 : 1;
    length +=
      ((area * SUPPORT_DENSITY + sheath) * repeats + dense * (1 - SUPPORT_DENSITY)) / LINE_SPACING;
    hops += piecesOf(column) * repeats;
    if (exhausted) break;
  }
  return {
    plastic: length * LINE_SPACING * LAYER,
    seconds: length / PACES.support.speed + hops * HOP_SECONDS,
  };
}
