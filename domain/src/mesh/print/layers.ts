import { topologyOf } from "../shape/topology.ts";
import { pathSeconds, planPath } from "./motion.ts";
import { paceIn, PACES, type Profile } from "./profile.ts";
import {
  fillOutlines,
  grow,
  intersect,
  REACH,
  type Region,
  shrink,
  subtract,
  withoutSlivers,
} from "./region.ts";
import { isClosed, sliceLayers, type Solid } from "./slice.ts";
import { thinWallLength } from "./thin-walls.ts";

export interface Layer {
  whole: Region;
  /** What the walls enclose. */
  inside: Region;
  outline: { loops: number; length: number; outerSeconds: number; innerSeconds: number };
  /** Millimetres of wall thinner than a line, as last looked for. */
  thinWalls: number;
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
const SKIN_MARGIN = 4 * REACH;
/** Thin walls are looked for once in this many millimetres of height. */
const THIN_WALL_STEP = 2;

/** Gives up, with nothing, once the layers' outlines add up to more than `maxLength` millimetres. */
export function layersOf(solid: Solid, profile: Profile, maxLength: number): Layer[] | undefined {
  const layers: Layer[] = [];
  const [outer, inner] = [paceIn(profile, PACES.outerWall), paceIn(profile, PACES.innerWall)];
  const stride = Math.round(THIN_WALL_STEP / profile.layer);
  let [length, thinWalls] = [0, 0];
  for (const { outlines, whole } of cutLayers(solid, profile.layer)) {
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
      outline.outerSeconds += pathSeconds(path, first ? PACES.firstLayer : outer);
      outline.innerSeconds += pathSeconds(path, first ? PACES.firstLayer : inner);
    }
    length += outline.length;
    if (length > maxLength) return undefined;
    // The lowest layers often hold a chamfer or a lettering that the rest does not.
    if (layers.length % stride === 2) thinWalls = thinWallLength(outlines);
    layers.push({ whole, inside: shrink(whole, profile.wall), outline, thinWalls });
  }
  return layers;
}

/** The outlines of negative shapes count as walls wherever they take something away. */
function* cutLayers(
  solid: Solid,
  height: number,
): Generator<{ outlines: number[][]; whole: Region }> {
  const { cutters } = solid;
  const cuts =
    cutters &&
    sliceLayers(
      { ...solid, triangles: cutters, topology: topologyOf(cutters, [cutters.length / 9]) },
      height,
    );
  for (const outlines of sliceLayers(solid, height)) {
    const next = cuts?.next();
    const holes = next && !next.done ? next.value : [];
    const whole = fillOutlines(outlines);
    const cut = intersect(fillOutlines(holes), whole);
    yield cut.length > 0
      ? { outlines: [...outlines, ...holes], whole: subtract(whole, cut) }
      : { outlines, whole };
  }
}

/** Infill is sparse only where it is deep below every top, above every bottom and behind every slope. */
export function* fillsOf(
  layers: Layer[],
  { topLayers, bottomLayers, spacing }: Profile,
): Generator<[Layer, Fill]> {
  // A solid band narrower than a line is left to the infill. Rows cross it at 45° on average.
  const narrow = spacing * Math.SQRT2;
  const exposed = (side: number): Region[] =>
    layers.map(({ inside }, index) => subtract(inside, layers[index + side]?.whole ?? []));
  const anchored = (skin: Region, index: number): Region =>
    intersect(grow(skin, SKIN_MARGIN), layers[index]!.inside);
  const [tops, bottoms] = [exposed(1).map(anchored), exposed(-1).map(anchored)];

  let sparseBelow: Region = [];
  for (const [index, layer] of layers.entries()) {
    let deep = layer.inside;
    for (let offset = 1 - bottomLayers; offset < topLayers; offset++) {
      const other = index + offset;
      if (offset !== 0) deep = intersect(deep, layers[other]?.inside ?? []);
      if (offset >= 0) deep = subtract(deep, tops[other] ?? []);
      if (offset <= 0) deep = subtract(deep, bottoms[other] ?? []);
    }
    const around = subtract(layer.inside, deep);
    const skin = deep.length > 0 ? withoutSlivers(around, narrow) : around;
    const sparse = subtract(layer.inside, skin);
    const overAir = index === 0 ? [] : bottoms[index]!;
    const top = subtract(tops[index]!, overAir);
    const covered = subtract(subtract(skin, overAir), top);
    // A strip only a few lines wide is not treated as a bridge.
    const overInfill = withoutSlivers(intersect(covered, sparseBelow), 6 * spacing);
    yield [layer, { sparse, top, overAir, overInfill, solid: subtract(covered, overInfill) }];
    sparseBelow = sparse;
  }
}
