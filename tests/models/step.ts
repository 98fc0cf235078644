/** Writes a box as a STEP solid: six planes, each bounded by four straight edges. */
import { box, type Point } from "./shapes.ts";

export function stepBox(size: Point, unit: "mm" | "cm" = "mm"): string {
  const { points, faces } = box(size);
  const lines: string[] = [];
  const add = (entity: string) => `#${lines.push(`#${lines.length + 1}=${entity};`)}`;
  const list = (numbers: number[]) => `(${numbers.map((number) => number.toFixed(4)).join(",")})`;
  const direction = (from: number, to: number) =>
    points[to].map((value, axis) => Math.sign(value - points[from][axis]));

  const places = points.map((point) => add(`CARTESIAN_POINT('',${list(point)})`));
  const vertices = places.map((place) => add(`VERTEX_POINT('',${place})`));
  const edges = new Map<string, string>();
  const edge = (from: number, to: number) => {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    if (!edges.has(`${low} ${high}`)) {
      const along = add(`VECTOR('',${add(`DIRECTION('',${list(direction(low, high))})`)},1.)`);
      const line = add(`LINE('',${places[low]},${along})`);
      edges.set(
        `${low} ${high}`,
        add(`EDGE_CURVE('',${vertices[low]},${vertices[high]},${line},.T.)`),
      );
    }
    return add(`ORIENTED_EDGE('',*,*,${edges.get(`${low} ${high}`)},${from < to ? ".T." : ".F."})`);
  };
  const sides = faces.map((face) => {
    const loop = add(
      `EDGE_LOOP('',(${face.map((from, at) => edge(from, face[(at + 1) % 4])).join()}))`,
    );
    const [u, v] = [direction(face[0], face[1]), direction(face[1], face[2])];
    const normal = [1, 2, 3].map((at) => u[at % 3] * v[(at + 1) % 3] - u[(at + 1) % 3] * v[at % 3]);
    const axes = [normal, u].map((each) => add(`DIRECTION('',${list(each)})`));
    const plane = add(
      `PLANE('',${add(`AXIS2_PLACEMENT_3D('',${places[face[0]]},${axes.join()})`)})`,
    );
    return add(`ADVANCED_FACE('',(${add(`FACE_OUTER_BOUND('',${loop},.T.)`)}),${plane},.T.)`);
  });
  const solid = add(`MANIFOLD_SOLID_BREP('',${add(`CLOSED_SHELL('',(${sides.join()}))`)})`);

  const length = add(
    `(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(${unit === "mm" ? ".MILLI." : ".CENTI."},.METRE.))`,
  );
  const angle = add("(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))");
  const space = add(
    `(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNIT_ASSIGNED_CONTEXT((${length},${angle})) REPRESENTATION_CONTEXT('',''))`,
  );
  const shape = add(`ADVANCED_BREP_SHAPE_REPRESENTATION('',(${solid}),${space})`);
  const field = add("APPLICATION_CONTEXT('automotive design')");
  const product = add(
    `PRODUCT('Box #999','Box','',(${add(`PRODUCT_CONTEXT('',${field},'mechanical')`)}))`,
  );
  const version = add(`PRODUCT_DEFINITION_FORMATION('','',${product})`);
  const stage = add(`PRODUCT_DEFINITION_CONTEXT('part definition',${field},'design')`);
  const definition = add(`PRODUCT_DEFINITION('design','',${version},${stage})`);
  add(
    `SHAPE_DEFINITION_REPRESENTATION(${add(`PRODUCT_DEFINITION_SHAPE('','',${definition})`)},${shape})`,
  );
  return [
    "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('box','',(''),(''),'','','');",
    "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;",
    ...lines,
    "ENDSEC;\nEND-ISO-10303-21;\n",
  ].join("\n");
}
