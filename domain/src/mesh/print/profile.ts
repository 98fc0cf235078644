/** The print that is modelled: a 0.4 mm nozzle on a modern printer. Millimetres and seconds. */
export const LAYER = 0.2;
export const TOP_LAYERS = 5;
export const BOTTOM_LAYERS = 4;

const LINE_WIDTH = 0.45;
/** Lines have rounded sides, so they lie closer together than they are wide. */
export const LINE_SPACING = LINE_WIDTH - LAYER * (1 - Math.PI / 4);
/** Two perimeters. */
export const WALL = (LINE_WIDTH + LINE_SPACING) / 2 + LINE_SPACING;
/** The thinnest feature that is printed at all, and the line that it is widened to. */
export const THINNEST = { feature: 0.1, line: 0.34 };
/** The longest stretch of wall that joins two infill lines. */
export const MAX_ANCHOR = 12;
/** The mean thickness of a bridge over infill, whose lines are round and 0.45 mm apart. */
export const BRIDGE_THICKNESS = (Math.PI * 0.2 ** 2) / 0.45;
/** Support lines have 2.5 mm between them. */
export const SUPPORT_DENSITY = 0.125;
export const SUPPORT_INTERFACE_LAYERS = 3;

export interface Pace {
  speed: number;
  acceleration: number;
}

export const PACES = {
  outerWall: { speed: 100, acceleration: 3000 },
  innerWall: { speed: 150, acceleration: 3000 },
  /** Held below its 200 mm/s by a flow limit of 15 mm³/s. */
  infill: { speed: 15 / (LINE_SPACING * LAYER), acceleration: 4000 },
  solid: { speed: 180, acceleration: 4000 },
  top: { speed: 100, acceleration: 4000 },
  bridge: { speed: 50, acceleration: 1500 },
  support: { speed: 60, acceleration: 4000 },
  firstLayer: { speed: 40, acceleration: 600 },
} satisfies Record<string, Pace>;

/** The change of velocity that the printer takes without slowing. */
export const JERK = 8;
/** A layer is slowed to take this long, so that it cools, but never below the least speed. */
export const MIN_LAYER_SECONDS = 6;
export const MIN_SPEED = 20;
/** Retract, lift, travel about 15 mm, lower and prime. */
export const HOP_SECONDS = 0.28;
