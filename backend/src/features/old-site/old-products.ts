import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { type OldProduct, oldProduct } from "@lbl/domain/old-site/catalog-rows";
import type { Outcome } from "@lbl/domain/old-site/schemas";
import type { Cells } from "@lbl/domain/values/cells";
import { LIMITS } from "@lbl/domain/values/limits";
import { type Color, currentName, findColor, USUAL_TONES } from "@lbl/domain/values/palette";
import { storedUrl } from "../../runtime/environment";
import { readCatalog } from "../catalog/catalog-view";
import { addColor } from "../catalog/change-colors";
import { readPalette } from "../catalog/palette";
import { findHalfMade, requestToSave } from "../catalog/repeated-save";
import { saveProduct } from "../catalog/save-product";
import { bring } from "./bring";
import { eachRow } from "./each-row";
import { type Move, PLANNED } from "./move";
import { linkByName } from "./old-categories";
import { storedPictures } from "./old-pictures";

interface Fields extends Omit<OldProduct, "category" | "default_color"> {
  default_color: Color | null;
  images: { url: string }[];
}

export async function productHere(move: Move, id: string): Promise<OwnerProduct | undefined> {
  return (await readCatalog(move.container)).find(id)?.forOwner;
}

/** By the palette's names. One that it lacks is added, while there is room. */
async function colorsHere(move: Move, row: Cells, typed: string[]): Promise<Color[]> {
  const colors = new Set<Color>();
  for (const name of typed) {
    const palette = await readPalette(move.container);
    const key = `color ${name.toLowerCase()}`;
    if (!findColor(palette, name) && !move.targetOf(key)) {
      if (palette.length >= LIMITS.colors) {
        row.notes.push(`The palette is full, so ${name} was left out.`);
        continue;
      }
      row.notes.push(
        `${name} is added to the palette, with a grey swatch. Give it its own on Filament.`,
      );
      if (move.isDryRun) await move.keep(key, { target: PLANNED });
      else await addColor(move.container, { name, swatch: [USUAL_TONES.Gray] });
    }
    colors.add(currentName(palette, name));
  }
  return [...colors];
}

async function fieldsOf(move: Move, row: Cells, { category, ...old }: OldProduct): Promise<Fields> {
  const colors = await colorsHere(move, row, old.colors);
  const wanted = currentName(await readPalette(move.container), old.default_color);
  const pictures = storedPictures(move, row);
  if (pictures.length > LIMITS.pictures)
    row.notes.push(`It keeps the first ${LIMITS.pictures} of its ${pictures.length} pictures.`);
  return {
    ...old,
    colors,
    default_color: colors.includes(wanted) ? wanted : (colors[0] ?? null),
    images: pictures.slice(0, LIMITS.pictures).map((url) => ({ url })),
  };
}

async function bringProduct(move: Move, row: Cells, old_id: string): Promise<Outcome> {
  const { container } = move;
  const old = oldProduct(row);
  const fields = await fieldsOf(move, row, old);
  const input = { old_id, change: fields };
  const outcome = await bring<Fields>(move, row, {
    key: `products ${old_id}`,
    fields,
    columns: {
      ...{
        description: "description",
        starred: "starred",
        features: "features",
        images: row.has("image1") ? "image1" : "image1_url",
      },
      ...{
        colors: "colorOptions",
        default_color: "color",
        dimensions: "dimensions",
        weight: "weight",
        materials: "materials",
      },
    },
    // It was carried over from a demo. One that a crash cut short is finished by saving it again.
    async find() {
      const { entries } = await readCatalog(container);
      const carried = entries.find(({ forOwner }) => forOwner.old_id === old_id);
      return carried && !(await findHalfMade(container, requestToSave(input)))
        ? carried.id
        : undefined;
    },
    add: () => saveProduct(container, input),
    async read(id) {
      const here = await productHere(move, id);
      const images = here?.images.map(({ url, color }) => ({ url: storedUrl(url), color }));
      return here && { ...here, images, stock: here.shelf === null ? here.stock : "on the shelf" };
    },
    async change(id, { default_color, ...fresh }) {
      const { stock, colors = [] } = (await productHere(move, id)) ?? {};
      const isOffered = (fresh.colors ?? colors).includes(default_color ?? "");
      const change = {
        ...fresh,
        ...(isOffered && { default_color }),
        ...("stock" in fresh && { stock_was: stock }),
      };
      await saveProduct(container, { id, change });
    },
  });
  const linked = await linkByName(move, row, old_id, old.category);
  return outcome === "unchanged" && linked === "added" ? "updated" : outcome;
}

export function moveProducts(move: Move): Promise<void> {
  return eachRow(move, {
    table: "products",
    idOf: (row) => row.id("id"),
    nameOf: (row) => row.text("name", 60),
    bring: (row, id) => bringProduct(move, row, id),
  });
}
