import { sizeOf } from "../shape/bounds.ts";
import type { Surface } from "../shape/surface.ts";
import { type Cost, layerCosts } from "./layer-cost.ts";
import { fillsOf, type Layer, layersOf } from "./layers.ts";
import { BOTTOM_LAYERS, LAYER, LINE_SPACING, PACES, TOP_LAYERS, WALL } from "./profile.ts";
import { areaOf } from "./region.ts";
import { layerCount, type Solid } from "./slice.ts";
import { supportCost } from "./supports.ts";

export interface Simulation {
  /** One for each infill percentage. */
  costs: Cost[];
  support: Cost;
  /** The volume of the layers, in mm³. Missing when the model was too much work to slice. */
  slicedVolume?: number;
}

/** These bound the time and memory that slicing takes, whatever the model and its scale. */
const BUDGET = { millimetres: 2000, triangleCuts: 12_000_000, outlineMillimetres: 2_500_000 };

export function simulatePrint(
  solid: Solid,
  surface: Surface,
  infills: readonly number[],
): Simulation {
  const { factor } = solid;
  const affordable =
    Math.max(...sizeOf(solid.bounds)) * factor <= BUDGET.millimetres &&
    (surface.totalRise * factor) / LAYER <= BUDGET.triangleCuts &&
    (surface.sideArea * factor ** 2) / LAYER <= BUDGET.outlineMillimetres;
  const layers = affordable && layersOf(solid, BUDGET.outlineMillimetres);
  return layers ? byLayers(layers, infills) : bySurface(solid, surface, infills);
}

function byLayers(layers: Layer[], infills: readonly number[]): Simulation {
  const costs = infills.map(() => ({ plastic: 0, seconds: 0 }));
  for (const [layer, fill] of fillsOf(layers)) {
    layerCosts(layer, fill, layer === layers[0], infills).forEach(({ plastic, seconds }, index) => {
      costs[index]!.plastic += plastic;
      costs[index]!.seconds += seconds;
    });
  }
  const slicedVolume = layers.reduce((sum, { whole }) => sum + areaOf(whole) * LAYER, 0);
  return { costs, support: supportCost(layers), slicedVolume };
}

/** A shell of the surface's area, infill within it, and no supports. */
function bySurface(solid: Solid, surface: Surface, infills: readonly number[]): Simulation {
  const volume = surface.volume * solid.factor ** 3;
  const skin = ((TOP_LAYERS + BOTTOM_LAYERS) / 2) * LAYER;
  const shell = Math.min(
    volume,
    (surface.sideArea * WALL + surface.flatArea * skin) * solid.factor ** 2,
  );
  const costs = infills.map((percent) => {
    const infill = ((volume - shell) * percent) / 100;
    const laying =
      (shell / PACES.outerWall.speed + infill / PACES.infill.speed) / (LINE_SPACING * LAYER);
    return { plastic: shell + infill, seconds: laying + layerCount(solid) };
  });
  return { costs, support: { plastic: 0, seconds: 0 } };
}
