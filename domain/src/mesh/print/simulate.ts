import { sizeOf } from "../shape/bounds.ts";
import type { Surface } from "../shape/surface.ts";
import { type Cost, layerCosts } from "./layer-cost.ts";
import { fillsOf, type Layer, layersOf } from "./layers.ts";
import { paceIn, PACES, type Profile } from "./profile.ts";
import { areaOf } from "./region.ts";
import { layerCount, type Solid } from "./slice.ts";
import { supportCost, type Supports } from "./supports.ts";

export interface Simulation {
  /** One for each infill percentage. */
  costs: Cost[];
  support: Supports;
  /** In mm² of wall, counting one face. */
  thinWallArea: number;
  /** The volume of the layers, in mm³. Missing when the model was too much work to slice. */
  slicedVolume?: number;
}

/** These bound the time and memory that slicing takes, whatever the model and its scale. */
const BUDGET = { millimetres: 2000, triangleCuts: 12_000_000, outlineMillimetres: 2_500_000 };

export function simulatePrint(
  solid: Solid,
  surface: Surface,
  profile: Profile,
  infills: readonly number[],
): Simulation {
  const { factor } = solid;
  const affordable =
    Math.max(...sizeOf(solid.bounds)) * factor <= BUDGET.millimetres &&
    (surface.totalRise * factor) / profile.layer <= BUDGET.triangleCuts &&
    (surface.sideArea * factor ** 2) / profile.layer <= BUDGET.outlineMillimetres;
  const layers = affordable && layersOf(solid, profile, BUDGET.outlineMillimetres);
  return layers ? byLayers(layers, profile, infills) : bySurface(solid, surface, profile, infills);
}

function byLayers(layers: Layer[], profile: Profile, infills: readonly number[]): Simulation {
  const costs = infills.map(() => ({ plastic: 0, seconds: 0 }));
  for (const [layer, fill] of fillsOf(layers, profile)) {
    layerCosts(layer, fill, layer === layers[0], profile, infills).forEach(
      ({ plastic, seconds }, index) => {
        costs[index]!.plastic += plastic;
        costs[index]!.seconds += seconds;
      },
    );
  }
  const slicedVolume = layers.reduce((sum, { whole }) => sum + areaOf(whole) * profile.layer, 0);
  const thinWallArea = layers.reduce((sum, { thinWalls }) => sum + thinWalls * profile.layer, 0);
  return { costs, support: supportCost(layers, profile), slicedVolume, thinWallArea };
}

/** A shell of the surface's area, infill within it, and no supports. */
function bySurface(
  solid: Solid,
  surface: Surface,
  profile: Profile,
  infills: readonly number[],
): Simulation {
  const volume = surface.volume * solid.factor ** 3;
  const skin = ((profile.topLayers + profile.bottomLayers) / 2) * profile.layer;
  const shell = Math.min(
    volume,
    (surface.sideArea * profile.wall + surface.flatArea * skin) * solid.factor ** 2,
  );
  const costs = infills.map((percent) => {
    const infill = ((volume - shell) * percent) / 100;
    const laying =
      (shell / PACES.outerWall.speed + infill / paceIn(profile, PACES.infill).speed) /
      (profile.spacing * profile.layer);
    return { plastic: shell + infill, seconds: laying + layerCount(solid, profile.layer) };
  });
  return { costs, support: { plastic: 0, seconds: 0, bridgedArea: 0 }, thinWallArea: 0 };
}
