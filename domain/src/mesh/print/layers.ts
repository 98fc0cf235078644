import { pathSeconds, planPath } from "./motion.ts";
import { BOTTOM_LAYERS, LINE_SPACING, PACES, TOP_LAYERS } from "./profile.ts";
import {
  fillOutlines,
  growByWalls,
  intersect,
  type Region,
  shrinkByWall,
  subtract,
  unite,
  withoutSlivers,
} from "./region.ts";
import { isClosed, sliceLayers, type Solid } from "./slice.ts";

export interface Layer {
  whole: Region;
  /** What the walls enclose. */
  inside: Region;
  outline: { loops: number; length: number; outerSeconds: number; innerSeconds: number };
}

/** How the inside of a layer is filled. The four do not overlap. */
export interface Fill {
  sparse: Region;
  solid: Region;
  top: Region;
  /** Solid that is laid over air or over sparse infill. */
  bridge: Region;
}

/** Slicers carry a skin about 3 mm past the surface that needs it, to anchor it. */
const SKIN_MARGIN_WALLS = 4;

export function layersOf(solid: Solid): Layer[] {
  return Array.from(sliceLayers(solid), (outlines, index) => {
    const outline = {
      loops: outlines.filter(isClosed).length,
      length: 0,
      outerSeconds: 0,
      innerSeconds: 0,
    };
    for (const points of outlines) {
      const path = planPath(points);
      outline.length += path.lengths.reduce((sum, length) => sum + length, 0);
      outline.outerSeconds += pathSeconds(path, index === 0 ? PACES.firstLayer : PACES.outerWall);
      outline.innerSeconds += pathSeconds(path, index === 0 ? PACES.firstLayer : PACES.innerWall);
    }
    const whole = fillOutlines(outlines);
    return { whole, inside: shrinkByWall(whole), outline };
  });
}

/** Infill is sparse only where it is deep below every top, above every bottom and behind every slope. */
export function* fillsOf(layers: Layer[]): Generator<[Layer, Fill]> {
  const exposed = (side: number): Region[] =>
    layers.map(({ inside }, index) => subtract(inside, layers[index + side]?.whole ?? []));
  const anchored = (skin: Region, index: number): Region =>
    intersect(growByWalls(skin, SKIN_MARGIN_WALLS), layers[index]!.inside);
  const [tops, bottoms] = [exposed(1).map(anchored), exposed(-1).map(anchored)];

  let sparseBelow: Region = [];
  for (const [index, layer] of layers.entries()) {
    let deep = layer.inside;
    for (let offset = 1 - BOTTOM_LAYERS; offset < TOP_LAYERS; offset++) {
      const other = index + offset;
      if (offset !== 0) deep = intersect(deep, layers[other]?.inside ?? []);
      if (offset >= 0) deep = subtract(deep, tops[other] ?? []);
      if (offset <= 0) deep = subtract(deep, bottoms[other] ?? []);
    }
    // A band narrower than a line is not printed; rows cross a band at 45° on average.
    const skin = withoutSlivers(subtract(layer.inside, deep), LINE_SPACING * Math.SQRT2);
    const overInfill = withoutSlivers(intersect(skin, sparseBelow), 6 * LINE_SPACING);
    const bridge = index === 0 ? [] : unite(bottoms[index]!, overInfill);
    const top = subtract(tops[index]!, bridge);
    const sparse = subtract(layer.inside, skin);
    yield [layer, { sparse, top, bridge, solid: subtract(subtract(skin, bridge), top) }];
    sparseBelow = sparse;
  }
}
