/** The print that is modelled: a 0.4 mm nozzle on a modern printer. Millimetres and seconds. */
import type { Quality } from "../quality.ts";

export const LINE_WIDTH = 0.45;

/** Lines have rounded sides, so they lie closer together than they are wide. */
export const spacingAt = (layer: number): number => LINE_WIDTH - layer * (1 - Math.PI / 4);

export interface Profile {
  layer: number;
  topLayers: number;
  bottomLayers: number;
  perimeters: number;
  /** Between lines. */
  spacing: number;
  /** The depth of all the perimeters. */
  wall: number;
}

function profile(
  layer: number,
  topLayers: number,
  bottomLayers: number,
  perimeters: number,
): Profile {
  const spacing = spacingAt(layer);
  const wall = (LINE_WIDTH + spacing) / 2 + spacing * (perimeters - 1);
  return { layer, topLayers, bottomLayers, perimeters, spacing, wall };
}

export const PROFILES: Record<Quality, Profile> = {
  draft: profile(0.28, 5, 4, 2),
  standard: profile(0.2, 5, 4, 2),
  fine: profile(0.12, 8, 7, 2),
  strong: profile(0.2, 5, 4, 4),
};

/** The thinnest feature that is printed at all, and the line that it is widened to. */
export const THINNEST = { feature: 0.1, line: 0.34 };
/** The longest stretch of wall that joins two infill lines. */
export const MAX_ANCHOR = 12;
/** The mean thickness of a bridge over infill, whose lines are round and 0.45 mm apart. */
export const BRIDGE_THICKNESS = (Math.PI * 0.2 ** 2) / 0.45;

export const SUPPORT = {
  /** What is flatter than this, in radians, needs holding up. */
  slope: (40 * Math.PI) / 180,
  /** Its lines have 2.5 mm between them. */
  density: 0.125,
  /** The depth of the solid layers where it meets the model. */
  interface: 0.6,
  /** Columns closer than twice this are joined into one. */
  closing: 2,
  /** Nobody sees it, so it is printed in the thickest layers that the nozzle allows. */
  layer: 0.3,
};

export interface Pace {
  speed: number;
  acceleration: number;
}

export const PACES = {
  outerWall: { speed: 100, acceleration: 3000 },
  innerWall: { speed: 150, acceleration: 3000 },
  infill: { speed: 200, acceleration: 4000 },
  solid: { speed: 180, acceleration: 4000 },
  top: { speed: 100, acceleration: 4000 },
  bridge: { speed: 50, acceleration: 1500 },
  support: { speed: 60, acceleration: 4000 },
  firstLayer: { speed: 40, acceleration: 600 },
} satisfies Record<string, Pace>;

/** The most plastic that the nozzle melts, in mm³ a second. */
const MAX_FLOW = 15;

/** Thick layers cannot be laid at full speed. */
export function paceIn({ layer, spacing }: Profile, { speed, acceleration }: Pace): Pace {
  return { speed: Math.min(speed, MAX_FLOW / (spacing * layer)), acceleration };
}

/** The change of velocity that the printer takes without slowing. */
export const JERK = 8;
/** A layer is slowed to take this long, so that it cools, but never below the least speed. */
export const MIN_LAYER_SECONDS = 6;
export const MIN_SPEED = 20;
/** Retract, lift, travel about 15 mm, lower and prime. */
export const HOP_SECONDS = 0.28;
