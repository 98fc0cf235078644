import type { Item } from "@lbl/domain/line/schemas";
import type { Unit } from "@lbl/domain/mesh/options";
import { infillOf, QUALITIES, type Quality } from "@lbl/domain/mesh/quality";
import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import type { Color } from "@lbl/domain/values/palette";
import { fieldsOf, stored } from "../../browser/stored.ts";

/** What all the parts share, unless a row has its own. */
export interface Look {
  material?: string;
  color?: Color;
  quality?: Quality;
}

export interface PartRow extends Look {
  upload_id: string;
  name: string;
  has_unit: boolean;
  has_picture: boolean;
  quantity: number;
  infill?: number;
  scale?: number;
  unit?: Unit;
}

export interface PartList extends Look {
  rows: PartRow[];
}

const text = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;
const number = (value: unknown): number | undefined =>
  typeof value === "number" ? value : undefined;

function parseLook({ material, color, quality }: Record<string, unknown>): Look {
  return {
    material: text(material),
    color: text(color),
    quality: QUALITIES.find((known) => known === quality),
  };
}

function parseRow(json: unknown): PartRow[] {
  const fields = fieldsOf(json);
  const [upload_id, name] = [text(fields.upload_id), text(fields.name)];
  if (!upload_id || !name) return [];
  const row = {
    ...{ upload_id, name, ...parseLook(fields) },
    ...{ has_unit: fields.has_unit === true, has_picture: fields.has_picture === true },
    ...{
      quantity: number(fields.quantity) ?? 1,
      infill: number(fields.infill),
      scale: number(fields.scale),
    },
    unit: (["mm", "cm", "inch", "m"] as const).find((unit) => unit === fields.unit),
  };
  return [row];
}

/** The files themselves are on the server, so the list survives a reload and a second tab. */
export const storedParts = stored("localStorage", "parts", (json): PartList => {
  const fields = fieldsOf(json);
  return {
    ...parseLook(fields),
    rows: Array.isArray(fields.rows) ? fields.rows.flatMap(parseRow) : [],
  };
});

export function changeParts(change: (list: PartList) => Partial<PartList>): void {
  const list = storedParts.get();
  storedParts.set({ ...list, ...change(list) });
}

/** A null change removes the row. */
export function changeRow(id: string, change: Partial<PartRow> | null): void {
  changeParts(({ rows }) => ({
    rows: rows.flatMap((row) => (row.upload_id !== id ? row : change ? { ...row, ...change } : [])),
  }));
}

/** The first of the looks that the shop offers now, in each respect. */
export function settleLook({ materials, colors }: Estimator, ...looks: Look[]): Required<Look> {
  const material =
    looks.map((look) => look.material).find((name) => materials.includes(name ?? "")) ??
    materials[0] ??
    "";
  const offered = colors[material] ?? [];
  return {
    material,
    color:
      looks.map((look) => look.color).find((name) => offered.includes(name ?? "")) ??
      offered[0] ??
      "",
    quality: looks.find((look) => look.quality)?.quality ?? "standard",
  };
}

export type PartItem = Omit<Item, "answers"> & Required<Look> & { upload_id: string };

export function itemOfRow(row: PartRow, list: PartList, estimator: Estimator): PartItem {
  const { upload_id, quantity, scale = 1, unit = "mm" } = row;
  const look = settleLook(estimator, row, list);
  return {
    upload_id,
    quantity,
    ...look,
    infill: infillOf({ ...look, infill: row.infill }),
    scale,
    unit,
  };
}
