import { MathUtils, Vector3 } from "three";
import { curve, type Model, part, surface, times, turned } from "../shapes.ts";

export const moonVase: Model = (paint) => {
  const craters = times(64, (index) => ({
    centre: new Vector3().setFromSphericalCoords(
      1,
      Math.acos(0.84 - (1.7 * index) / 64),
      index * 2.4 + Math.sin(index * 7) * 0.2,
    ),
    size: 0.06 + 0.17 * ((index * 0.377) % 1) ** 2,
  }));
  const globe = surface([220, 110], (angle, up) => {
    const point = new Vector3().setFromSphericalCoords(1, MathUtils.lerp(2.7, 0.36, up), angle);
    const relief = craters.reduce((sum, { centre, size }) => {
      const out = point.distanceTo(centre) / size;
      if (out > 1.8) return sum;
      const bowl = MathUtils.smoothstep(out, 0.35, 1) - 1;
      return sum + size * (11 * bowl + 5 * Math.exp(-(((out - 1) / 0.25) ** 2)));
    }, 0);
    return point.multiplyScalar(56 + relief).toArray();
  });
  const neck = turned([
    [21, 100],
    [19, 105],
    [19, 111],
    [20, 113],
    [19, 114],
    [17, 113],
    [17, 70],
    [0, 70],
  ]);
  return [part(paint, globe.translate(0, 50.6, 0), neck)];
};

export const vortexVase: Model = (paint) => {
  const profile = curve(
    [
      [30, 0],
      [43, 38],
      [42, 74],
      [27, 122],
      [23, 152],
      [29, 180],
    ],
    90,
  );
  const wall = surface([288, 90], (angle, up) => {
    const [radius, y] = profile[Math.min(90, Math.round(up * 90))];
    const twisted = angle + up * 2.1;
    const fluted = radius * (1 + 0.075 * Math.cos(angle * 16));
    return [fluted * Math.sin(twisted), y, fluted * Math.cos(twisted)];
  });
  wall.computeVertexNormals();
  return [part(paint, wall)];
};
