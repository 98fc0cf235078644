import { USUAL_TONES } from "@lbl/domain/values/palette";
import {
  arc,
  around,
  box,
  mirrored,
  moved,
  type Part,
  part,
  rod,
  type Solid,
  turned,
} from "../shapes.ts";

export const GLASS = "#27323c";

/** Lies flat, centred on the origin. */
export function tyre(radius: number, width: number, bore: number): Solid {
  const shoulder = radius * 0.2;
  const edge = width / 2;
  const corner = (y: number, from: number) =>
    arc(radius - shoulder, y, shoulder, from, from + 90).filter((_, step) => step % 8 === 0);
  return turned(
    [
      [bore, -edge],
      ...corner(shoulder - edge, -90),
      ...corner(edge - shoulder, 0),
      [bore, edge],
      [bore, -edge],
    ],
    56,
  );
}

/** Two wheels on the ground, their outer faces `track` apart. */
export function axle(x: number, track: number, radius: number, width: number, hub: string): Part[] {
  const face = width / 2;
  const rim = radius * 0.64;
  const wheel = [
    part(USUAL_TONES.Black, tyre(radius, width, rim), rod([0, -face, 0], [0, face - 2.5, 0], rim)),
    part(
      hub,
      tyre(rim + 0.2, 4, rim - 1.4).translate(0, face - 1.6, 0),
      rod([0, 0, 0], [0, face + 0.4, 0], radius * 0.2),
      around(5, box([rim, 2, radius * 0.17], [rim / 2 - 0.5, face - 1, 0], 0.5)),
    ),
  ];
  return moved(wheel, (solid) =>
    solid.rotateX(Math.PI / 2).translate(x, radius, track / 2 - face),
  ).map(({ paint, shapes }) => part(paint, mirrored("z", ...shapes)));
}
