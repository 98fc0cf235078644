import { pathSeconds, planPath } from "./motion.ts";
import { BOTTOM_LAYERS, LINE_SPACING, PACES, TOP_LAYERS } from "./profile.ts";
import {
  fillOutlines,
  growByWalls,
  intersect,
  type Region,
  shrinkByWall,
  subtract,
  withoutSlivers,
} from "./region.ts";
import { isClosed, sliceLayers, type Solid } from "./slice.ts";

export interface Layer {
  whole: Region;
  /** What the walls enclose. */
  inside: Region;
  outline: { loops: number; length: number; outerSeconds: number; innerSeconds: number };
}

/** How the inside of a layer is filled. The five do not overlap. */
export interface Fill {
  sparse: Region;
  solid: Region;
  top: Region;
  overAir: Region;
  overInfill: Region;
}

/** Slicers carry a skin about 3 mm past the surface that needs it, to anchor it. */
const SKIN_MARGIN_WALLS = 4;
/** A solid band narrower than a line is left to the infill. Rows cross it at 45° on average. */
const NARROW = LINE_SPACING * Math.SQRT2;

/** Gives up, with nothing, once the layers' outlines add up to more than `maxLength` millimetres. */
export function layersOf(solid: Solid, maxLength: number): Layer[] | undefined {
  const layers: Layer[] = [];
  let length = 0;
  for (const outlines of sliceLayers(solid)) {
    const first = layers.length === 0;
    const outline = {
      loops: outlines.filter(isClosed).length,
      length: 0,
      outerSeconds: 0,
      innerSeconds: 0,
    };
    for (const points of outlines) {
      const path = planPath(points);
      outline.length += path.lengths.reduce((sum, move) => sum + move, 0);
      outline.outerSeconds += pathSeconds(path, first ? PACES.firstLayer : PACES.outerWall);
      outline.innerSeconds += pathSeconds(path, first ? PACES.firstLayer : PACES.innerWall);
    }
    length += outline.length;
    if (length > maxLength) return undefined;
    const whole = fillOutlines(outlines);
    layers.push({ whole, inside: shrinkByWall(whole), outline });
  }
  return layers;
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
    const around = subtract(layer.inside, deep);
    const skin = deep.length > 0 ? withoutSlivers(around, NARROW) : around;
    const sparse = subtract(layer.inside, skin);
    const overAir = index === 0 ? [] : bottoms[index]!;
    const top = subtract(tops[index]!, overAir);
    const covered = subtract(subtract(skin, overAir), top);
    // A strip only a few lines wide is not treated as a bridge.
    const overInfill = withoutSlivers(intersect(covered, sparseBelow), 6 * LINE_SPACING);
    yield [layer, { sparse, top, overAir, overInfill, solid: subtract(covered, overInfill) }];
    sparseBelow = sparse;
  }
}
