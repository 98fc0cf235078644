/** A flat part with a round hole, in millimetres. Its rim has `lobes` bumps of `depth`. */
export interface SampleModel {
  name: string;
  radius: number;
  hole: number;
  height: number;
  lobes: number;
  depth: number;
}

type Point = [number, number, number];

const SEGMENTS = 72;

/** An ASCII STL, closed and facing outwards. */
export function stlOf({ radius, hole, height, lobes, depth }: SampleModel): string {
  /** Around the wall's cross-section: up the rim, and down the hole. */
  function corner(segment: number, place: number): Point {
    const angle = (2 * Math.PI * (segment % SEGMENTS)) / SEGMENTS;
    const reach = place % 4 < 2 ? radius + depth * Math.cos(lobes * angle) : hole;
    const isTop = place === 1 || place === 2;
    return [reach * Math.cos(angle), reach * Math.sin(angle), isTop ? height : 0];
  }
  function facet(...points: Point[]): string {
    const vertices = points.map((point) => `vertex ${point.map((n) => n.toFixed(3)).join(" ")}`);
    return ["facet normal 0 0 0", "outer loop", ...vertices, "endloop", "endfacet"].join("\n");
  }
  const facets = Array.from({ length: SEGMENTS }, (_, segment) =>
    [0, 1, 2, 3].flatMap((place) => {
      const [from, across] = [corner(segment, place), corner(segment + 1, place + 1)];
      return [
        facet(from, corner(segment + 1, place), across),
        facet(from, across, corner(segment, place + 1)),
      ];
    }),
  );
  return ["solid sample", ...facets.flat(), "endsolid sample\n"].join("\n");
}
