import type { Fill, Layer } from "./layers.ts";
import { linesSeconds } from "./motion.ts";
import {
  BRIDGE_THICKNESS,
  HOP_SECONDS,
  INFILL_OVERLAP,
  LAYER,
  LINE_SPACING,
  MIN_LAYER_SECONDS,
  MIN_SPEED,
  type Pace,
  PACES,
  WALL,
} from "./profile.ts";
import { areaOf, outlineOf, piecesOf, type Region, ROW_SPACING } from "./region.ts";

/** Plastic in mm³ and time in seconds. */
export interface Cost {
  plastic: number;
  seconds: number;
}

/** Millimetres of line, seconds to lay it, and travels with a retraction. */
interface Work {
  length: number;
  seconds: number;
  hops: number;
}

/** Infill lines are joined along the wall, on every second gap between their ends at most. */
const ANCHORED_SHARE = 0.45;

/** The cost of one layer at each infill percentage. */
export function layerCosts(
  layer: Layer,
  fill: Fill,
  first: boolean,
  infills: readonly number[],
): Cost[] {
  const pace = (usual: Pace): Pace => (first ? PACES.firstLayer : usual);
  const fixed = [
    walls(layer),
    zigzag(fill.solid, pace(PACES.solid)),
    zigzag(fill.top, pace(PACES.top)),
    zigzag(fill.bridge, PACES.bridge),
  ];
  const extra =
    areaOf(fill.bridge) * (BRIDGE_THICKNESS - LAYER) +
    // Infill overlaps the wall, and the outer line's rounded side leaves a groove.
    outlineOf(layer.inside) * INFILL_OVERLAP * LAYER * 0.5 -
    outlineOf(layer.whole) * (WALL - 2 * LINE_SPACING) * LAYER;
  const full = zigzag(fill.sparse, PACES.solid);
  const outline = outlineOf(fill.sparse);

  return infills.map((percent) => {
    const works = [...fixed, percent === 100 ? full : grid(full, outline, percent / 100)];
    const total = (key: keyof Work): number => works.reduce((sum, work) => sum + work[key], 0);
    const travel = total("hops") * HOP_SECONDS;
    const cooling = Math.min(MIN_LAYER_SECONDS, travel + total("length") / MIN_SPEED);
    return {
      plastic: Math.max(0, total("length") * LINE_SPACING * LAYER + extra),
      seconds: Math.max(travel + total("seconds"), cooling),
    };
  });
}

/** Where the model is thinner than two walls, fewer lines fit along its outline. */
function walls({ whole, inside, outline }: Layer): Work {
  const length = (areaOf(whole) - areaOf(inside)) / LINE_SPACING;
  const lines = length / (outline.length || 1);
  return {
    length,
    seconds:
      Math.min(1, lines) * outline.outerSeconds + Math.max(0, lines - 1) * outline.innerSeconds,
    hops: Math.min(outline.loops, length),
  };
}

function zigzag(region: Region, pace: Pace): Work {
  const length = areaOf(region) / LINE_SPACING;
  const lines = ((region.length / 2) * ROW_SPACING) / LINE_SPACING;
  const turns = linesSeconds(lines * LINE_SPACING, lines, pace);
  return { length, seconds: linesSeconds(length, lines, pace) + turns, hops: piecesOf(region) };
}

/** Takes the work of filling the same region solid. */
function grid(full: Work, outline: number, density: number): Work {
  if (density === 0) return { length: 0, seconds: 0, hops: 0 };
  const length = full.length * density;
  const lines = (outline / Math.PI / LINE_SPACING) * density;
  const anchors = Math.min(outline * ANCHORED_SHARE * (1 - density), full.length - length);
  return {
    length: length + anchors,
    seconds: linesSeconds(length, lines, PACES.infill) + linesSeconds(anchors, lines, PACES.infill),
    hops: Math.min(full.hops, lines),
  };
}
