import { tonesOf, USUAL_PALETTE } from "@lbl/domain/values/palette";
import { Box3, MathUtils, Vector3 } from "three";
import type { SampleProduct } from "../src/catalog.ts";
import { elephant, fox, penguin, rabbit } from "./models/animals.ts";
import { bakkie, camper, supercar } from "./models/cars.ts";
import { gearbox } from "./models/gearbox.ts";
import { keyring, planter, smallPlanter } from "./models/gifts.ts";
import { racer, roadster } from "./models/racers.ts";
import { circuit, cone, helmet, pencils, trophy, tyreStack } from "./models/racing.ts";
import { planet, robot, rocket, saucer } from "./models/space.ts";
import { catStand, phone, waveStand, wedgeStand } from "./models/stands.ts";
import { moonVase, vortexVase } from "./models/vases.ts";
import { type Model, moved, type Part } from "./shapes.ts";
import type { Shot } from "./studio.ts";

const SAND = "#efe3cf";
const BLUSH = "#f2ddd3";
const MIST = "#d9e3e8";
const SAGE = "#dde4d5";
const LILAC = "#e2ddea";

interface Scene {
  model: Model;
  backdrop: string;
  /** Degrees that the model is turned in the main picture. */
  turn: number;
  degreesDown?: number;
  /** What stands beside it, but not beside a group. */
  props?: Model;
}

const SCENES: Record<string, Scene> = {
  "open-wheel-racer": { model: racer, backdrop: SAND, turn: -42, degreesDown: 26 },
  "circuit-sculpture": { model: circuit, backdrop: MIST, turn: 20 },
  "tyre-stack-pen-pot": {
    model: tyreStack,
    backdrop: SAND,
    turn: 0,
    degreesDown: 22,
    props: pencils,
  },
  "podium-trophy": { model: trophy, backdrop: SAGE, turn: 16 },
  "pit-lane-cone": { model: cone, backdrop: MIST, turn: 30, degreesDown: 20 },
  "mini-race-helmet": { model: helmet, backdrop: BLUSH, turn: -36 },
  "name-keyring": { model: keyring, backdrop: SAND, turn: 24, degreesDown: 52 },
  "wedge-supercar": { model: supercar, backdrop: MIST, turn: -38, degreesDown: 20 },
  "karoo-bakkie": { model: bakkie, backdrop: SAND, turn: -36, degreesDown: 20 },
  "coast-road-camper": { model: camper, backdrop: BLUSH, turn: -36, degreesDown: 19 },
  "heritage-roadster": { model: roadster, backdrop: SAGE, turn: -36, degreesDown: 22 },
  "desk-gearbox": { model: gearbox, backdrop: LILAC, turn: 22 },
  "retro-rocket": { model: rocket, backdrop: MIST, turn: 14 },
  "ringed-planet": { model: planet, backdrop: LILAC, turn: 0 },
  "moon-vase": { model: moonVase, backdrop: MIST, turn: 0 },
  "bolt-the-desk-robot": { model: robot, backdrop: SAGE, turn: -18 },
  "vortex-vase": { model: vortexVase, backdrop: BLUSH, turn: 0 },
  "flying-saucer-keepsake-box": { model: saucer, backdrop: SAND, turn: 30 },
  "faceted-fox": { model: fox, backdrop: SAGE, turn: -26 },
  "faceted-elephant": { model: elephant, backdrop: SAND, turn: -33 },
  "faceted-penguin": { model: penguin, backdrop: MIST, turn: -20 },
  "faceted-rabbit": { model: rabbit, backdrop: BLUSH, turn: -32 },
  "faceted-planter": {
    model: planter,
    backdrop: BLUSH,
    turn: 0,
    degreesDown: 18,
    props: smallPlanter,
  },
  "everyday-phone-stand": { model: wedgeStand, backdrop: SAND, turn: -48, props: phone },
  "wave-phone-stand": { model: waveStand, backdrop: SAGE, turn: -52, props: phone },
  "cat-phone-stand": { model: catStand, backdrop: LILAC, turn: -22 },
};

function sceneOf({ handle }: SampleProduct): Scene {
  if (!(handle in SCENES)) throw new Error(`The sample product ${handle} has no scene.`);
  return SCENES[handle];
}

function placed(parts: Part[], turn: number, x = 0, z = 0): Part[] {
  return moved(parts, (solid) => solid.rotateY(MathUtils.degToRad(turn)).translate(x, 0, z));
}

function sizeOf(parts: Part[]): Vector3 {
  const bounds = new Box3();
  for (const shape of parts.flatMap(({ shapes }) => shapes)) {
    bounds.union(new Box3().setFromArray(shape.getAttribute("position").array));
  }
  return bounds.getSize(new Vector3());
}

/** Three things: abreast like a starting grid when they are long, else one before two. */
function trio(things: Part[][], turn: number): Part[] {
  const { x: width, y: height, z: depth } = sizeOf(things[0]);
  if (width > 1.5 * height && width > 1.5 * depth) {
    const lanes = things.flatMap((parts, lane) => placed(parts, 0, 0, -lane * depth * 1.3));
    return placed(lanes, turn - 8);
  }
  const gap = Math.max(width, depth);
  const spots = [
    [0, 0.5],
    [-0.66, -0.6],
    [0.66, -0.6],
  ];
  return things.flatMap((parts, index) =>
    placed(parts, turn, spots[index][0] * gap, spots[index][1] * gap),
  );
}

/** One for each of its pictures. The second is a group in its first three colours. */
export function productShots(product: SampleProduct): Shot[] {
  const { model, backdrop, turn, degreesDown = 16, props } = sceneOf(product);
  const paintOf = (color: string): string => tonesOf(USUAL_PALETTE, color)[0];
  const group = product.colors.slice(0, 3).map((color, nth) => model(paintOf(color), nth));
  return product.pictures.map(({ color = product.default_color }, at) => {
    if (at === 1) return { backdrop, degreesDown: degreesDown + 6, parts: trio(group, turn) };
    const paint = paintOf(color);
    return {
      backdrop,
      degreesDown,
      parts: placed([...model(paint), ...(props?.(paint) ?? [])], turn),
    };
  });
}
