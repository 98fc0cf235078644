import { USUAL_TONES } from "@lbl/domain/values/palette";
import { arc, ball, box, type Model, type Outline, part, rod, slab, times } from "../shapes.ts";

const { Black, White, Yellow } = USUAL_TONES;

function gear(teeth: number, phase: number): [Outline, Outline[]] {
  const radius = teeth * 2;
  const polar = (angle: number, distance: number): [number, number] => [
    distance * Math.cos(angle),
    distance * Math.sin(angle),
  ];
  const tooth = [
    [-0.31, -4.2],
    [-0.25, 0],
    [-0.11, 3.6],
    [0.11, 3.6],
    [0.25, 0],
    [0.31, -4.2],
  ];
  const outline = times(teeth, (index) =>
    tooth.map(([along, out]) =>
      polar(phase + ((index + along) * 2 * Math.PI) / teeth, radius + out),
    ),
  ).flat();
  const holes = times(teeth > 10 ? 5 : 0, (index) =>
    arc(...polar((index * 2 * Math.PI) / 5, radius * 0.52), radius * 0.2).slice(1),
  );
  return [outline, holes];
}

export const gearbox: Model = (paint) => {
  // Each small gear turns a gap towards a tooth of the large one.
  const gears = [
    { teeth: 20, x: -22, y: 58, phase: 0, color: paint },
    { teeth: 12, x: 42, y: 58, phase: Math.PI / 12, color: White },
    {
      teeth: 9,
      x: -22 + 58 * Math.cos(0.3 * Math.PI),
      y: 58 + 58 * Math.sin(0.3 * Math.PI),
      phase: 0.3 * Math.PI,
      color: Yellow,
    },
  ];
  return [
    ...gears.flatMap(({ teeth, x, y, phase, color }) => {
      const [outline, holes] = gear(teeth, phase);
      return [
        part(color, slab(outline, 10, 0.6, holes).translate(x, y, 4)),
        part(Black, rod([x, y, -8], [x, y, 11], 4.5), box([10, y, 6], [x, y / 2, -6])),
      ];
    }),
    part(
      Black,
      box([134, 9, 48], [2, 4.5, 0], 2),
      rod([-43, 73, 8], [-43, 73, 26], 3.4),
      ball([-43, 73, 26, 5]),
    ),
  ];
};
