import type { Fill, Layer } from "./layers.ts";
import { linesSeconds } from "./motion.ts";
import {
  BRIDGE_THICKNESS,
  HOP_SECONDS,
  LINE_WIDTH,
  MAX_ANCHOR,
  MIN_LAYER_SECONDS,
  MIN_SPEED,
  type Pace,
  paceIn,
  PACES,
  type Profile,
  THINNEST,
} from "./profile.ts";
import { areaOf, outlineOf, piecesOf, type Region, ROW_SPACING } from "./region.ts";

/** Plastic in mm³ and time in seconds. */
export interface Cost {
  plastic: number;
  seconds: number;
}

interface Work {
  /** Millimetres of line. */
  length: number;
  seconds: number;
  /** The seconds it would take if the head never had to speed up or slow down. */
  cruise: number;
  /** Travels with a retraction. */
  hops: number;
}

/** Infill lines are joined along the wall, on every second gap between their ends at most. */
const ANCHORED_SHARE = 0.45;
/** The share of zigzags that begin too far from the last one to be reached without retracting. */
const DISTANT_SHARE = 0.5;

/** The cost of one layer at each infill percentage. */
export function layerCosts(
  layer: Layer,
  fill: Fill,
  first: boolean,
  profile: Profile,
  infills: readonly number[],
): Cost[] {
  const pace = (usual: Pace): Pace => (first ? PACES.firstLayer : paceIn(profile, usual));
  const { spacing } = profile;
  const fixed = [
    walls(layer, profile, pace(PACES.outerWall), pace(PACES.innerWall)),
    zigzag(fill.solid, spacing, pace(PACES.solid)),
    zigzag(fill.top, spacing, pace(PACES.top)),
    zigzag(fill.overAir, spacing, PACES.bridge),
    zigzag(fill.overInfill, spacing, PACES.bridge),
  ];
  const sag = areaOf(fill.overInfill) * Math.max(0, BRIDGE_THICKNESS - profile.layer);
  const full = zigzag(fill.sparse, spacing, paceIn(profile, PACES.solid));
  const outline = outlineOf(fill.sparse);

  return infills.map((percent) => {
    const works = [...fixed, percent === 100 ? full : grid(full, outline, percent / 100, profile)];
    const total = (key: keyof Work): number => works.reduce((sum, work) => sum + work[key], 0);
    // A slicer slows a layer by its cruising time. The slower it goes, the less corners cost.
    const cruise = total("cruise");
    const cooled = Math.max(cruise, Math.min(MIN_LAYER_SECONDS, total("length") / MIN_SPEED));
    const cornering = cooled > 0 ? ((total("seconds") - cruise) * cruise) / cooled : 0;
    return {
      plastic: total("length") * spacing * profile.layer + sag,
      seconds: cooled + cornering + total("hops") * HOP_SECONDS,
    };
  });
}

/** Where the model is thinner than its two walls, fewer lines fit along its outline. */
function walls(
  { whole, inside, outline }: Layer,
  { spacing }: Profile,
  outer: Pace,
  inner: Pace,
): Work {
  // The outer line's rounded side leaves a groove between layers.
  const groove = outlineOf(whole) * ((LINE_WIDTH - spacing) / 2);
  const area = areaOf(whole) - areaOf(inside);
  const middle = outline.length / 2;
  const widened = area > middle * THINNEST.feature ? middle * THINNEST.line : 0;
  const length = Math.max(area - groove, widened) / spacing;
  const lines = length / (outline.length || 1);
  const [outers, inners] = [Math.min(1, lines), Math.max(0, lines - 1)];
  return {
    length,
    seconds: outers * outline.outerSeconds + inners * outline.innerSeconds,
    cruise: outline.length * (outers / outer.speed + inners / inner.speed),
    hops: outline.loops * outers,
  };
}

function zigzag(region: Region, spacing: number, pace: Pace): Work {
  const length = areaOf(region) / spacing;
  const lines = ((region.length / 2) * ROW_SPACING) / spacing;
  const turns = linesSeconds(lines * spacing, lines, pace);
  return {
    length,
    seconds: linesSeconds(length, lines, pace) + turns,
    cruise: length / pace.speed,
    hops: piecesOf(region) * DISTANT_SHARE,
  };
}

/** Takes the work of filling the same region solid. */
function grid(full: Work, outline: number, density: number, profile: Profile): Work {
  const { spacing } = profile;
  const pace = paceIn(profile, PACES.infill);
  const length = full.length * density;
  const lines = (outline / Math.PI / spacing) * density;
  const anchors = Math.min(
    outline * ANCHORED_SHARE * (1 - density),
    full.length - length,
    lines * MAX_ANCHOR,
  );
  return {
    length: length + anchors,
    seconds: linesSeconds(length, lines, pace) + linesSeconds(anchors, lines, pace),
    cruise: (length + anchors) / pace.speed,
    hops: Math.min(full.hops, lines),
  };
}
