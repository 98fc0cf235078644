/** Writes shapes in the formats that visitors upload. */
import { strToU8, zipSync } from "fflate";
import { type Shape, trianglesOf } from "./shapes.ts";

export const bytesOf = (content: string | Uint8Array) =>
  typeof content === "string" ? strToU8(content) : content;

export function binaryStl(shape: Shape, header = ""): Uint8Array {
  const triangles = trianglesOf(shape);
  const bytes = Buffer.alloc(84 + 50 * triangles.length);
  bytes.write(header);
  bytes.writeUInt32LE(triangles.length, 80);
  triangles.forEach((corners, triangle) =>
    corners
      .flatMap((point) => shape.points[point])
      .forEach((value, at) => bytes.writeFloatLE(value, 96 + 50 * triangle + 4 * at)),
  );
  return bytes;
}

export function asciiStl(shape: Shape, name = "part"): string {
  const facets = trianglesOf(shape).map((corners) => {
    const vertices = corners.map(
      (point) => `vertex ${shape.points[point].map((value) => value.toExponential(6)).join(" ")}\n`,
    );
    return `facet normal 0 0 0\nouter loop\n${vertices.join("")}endloop\nendfacet\n`;
  });
  return `solid ${name}\n${facets.join("")}endsolid ${name}\n`;
}

export function obj({ points, faces }: Shape, corner = (point: number) => `${point + 1}`): string {
  return [
    ...points.map((point) => `v ${point.map(Math.fround).join(" ")}\n`),
    ...faces.map((face) => `f ${face.map((point) => corner(point)).join(" ")}\n`),
  ].join("");
}

export function zip(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries), { level: 1, mtime: "2020-01-01" });
}

export function meshObject(id: number, shape: Shape): string {
  const vertices = shape.points.map((point) => {
    const [x, y, z] = point.map((value) => Number(value.toFixed(6)));
    return `<vertex x="${x}" y="${y}" z="${z}"/>`;
  });
  const triangles = trianglesOf(shape).map(
    ([a, b, c]) => `<triangle v1="${a}" v2="${b}" v3="${c}"/>`,
  );
  return `<object id="${id}"><mesh><vertices>${vertices.join("\n")}</vertices><triangles>${triangles.join("\n")}</triangles></mesh></object>`;
}

export function componentObject(id: number, ...attributes: string[]): string {
  const components = attributes.map((each) => `<component ${each}/>`);
  return `<object id="${id}"><components>${components.join("")}</components></object>`;
}

export function modelXml(
  resources: string,
  build = '<item objectid="1"/>',
  unit = "millimeter",
): string {
  return `<?xml version="1.0"?>\n<model unit="${unit}"><resources>${resources}</resources><build>${build}</build></model>`;
}

export function threeMf(model: string, others: Record<string, string> = {}): Uint8Array {
  return zip({ "3D/3dmodel.model": model, ...others });
}

/** As Bambu Studio exports a sliced plate: G-code and its figures, and no mesh. */
export const SLICED_3MF = threeMf(modelXml("", ""), {
  "Metadata/plate_1.gcode": "G28",
  "Metadata/slice_info.config":
    '<config><plate><metadata key="prediction" value="3600"/><metadata key="weight" value="21.5"/></plate></config>',
});
