import { bridgedPart } from "./bridges.ts";
import type { Cost } from "./layer-cost.ts";
import type { Layer } from "./layers.ts";
import { linesSeconds } from "./motion.ts";
import { HOP_SECONDS, PACES, type Profile, spacingAt, SUPPORT } from "./profile.ts";
import {
  areaOf,
  grow,
  intersect,
  outlineOf,
  piecesOf,
  REACH,
  type Region,
  shrink,
  subtract,
  unite,
} from "./region.ts";

export interface Supports extends Cost {
  /** The roofs that need none, in mm². */
  bridgedArea: number;
}

/** After this many ends of stretches, the supports found so far are taken to reach the bed. */
const MAX_WORK = 10_000_000;

/** Supports stand under each overhang that is not a bridge, straight down to the model or the bed. */
export function supportCost(layers: Layer[], { layer }: Profile): Supports {
  // An overhang is a slope that gains more than `run` in this many layers.
  const rise = Math.max(1, Math.round((REACH * Math.tan(SUPPORT.slope)) / layer));
  const run = (rise * layer) / Math.tan(SUPPORT.slope);
  const spacing = spacingAt(SUPPORT.layer);
  let column: Region = [];
  let [sparse, dense, lines, hops, work, bridgedArea] = [0, 0, 0, 0, 0, 0];
  for (let index = layers.length - 2; index >= 0; index--) {
    const [here, above] = [layers[index]!.whole, layers[index + 1]!];
    const footing = layers[Math.max(0, index + 1 - rise)]!.whole;
    const added = subtract(above.whole, here);
    let unheld = added.length > 0 ? subtract(added, grow(footing, run)) : [];
    // Walls follow the outline, so only a roof with fill in it can be laid as a bridge.
    const bridged = intersect(unheld, above.inside).length > 0 ? bridgedPart(added, here) : [];
    bridgedArea += areaOf(bridged);
    unheld = subtract(unheld, grow(bridged, REACH));
    const overhang = intersect(grow(unheld, REACH), added);
    const landing = intersect(column, here);
    if (overhang.length > 0) {
      column = shrink(grow(unite(column, overhang), SUPPORT.closing), SUPPORT.closing);
    }
    column = subtract(column, here);

    dense += (areaOf(overhang) + areaOf(landing)) * SUPPORT.interface * (1 - SUPPORT.density);
    const area = areaOf(column);
    const sheath = Math.min(outlineOf(column) * spacing, area / 2);
    const exhausted = (work += column.length) > MAX_WORK;
    const height = (exhausted ? index + 1 : 1) * layer;
    sparse += (area * SUPPORT.density + sheath) * height;
    lines += ((outlineOf(column) / Math.PI / spacing) * SUPPORT.density * height) / SUPPORT.layer;
    hops += (piecesOf(column) * height) / SUPPORT.layer;
    if (exhausted) break;
  }
  // Where it meets the model it must keep to the model's own layers.
  const length = sparse / (spacing * SUPPORT.layer) + dense / (spacingAt(layer) * layer);
  // Each line across a column is joined to the next by a short one.
  const seconds = linesSeconds(length, 2 * lines, PACES.support) + hops * HOP_SECONDS;
  return { plastic: sparse + dense, seconds, bridgedArea };
}
