import { modelPicturePath } from "@lbl/domain/catalog/picture-path";
import { customPrintPath, parsePrintId } from "@lbl/domain/custom-print/links";
import type {
  CustomPrintListQuery,
  OwnerCustomPrint,
} from "@lbl/domain/custom-print/owner-schemas";
import type { CustomPrint } from "@lbl/domain/custom-print/schemas";
import { foldText, searchWords } from "@lbl/domain/values/folded-text";
import { toRand } from "@lbl/domain/values/rand";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MakingDetails } from "@lbl/domain/workshop/making";
import type { InferTypeOf, MedusaContainer } from "@medusajs/framework/types";
import { CARRIER } from "../../medusa/carrier";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";
import type { CustomPrint as CustomPrintModel } from "../../modules/custom-print/models/custom-print";
import { publicUrl } from "../../runtime/environment";
import { isSameSecret } from "../../runtime/same-secret";

export type PrintRow = InferTypeOf<typeof CustomPrintModel>;

function printNotFound(): ShopError {
  return new ShopError("not_found", "This custom print does not exist, or its link is incomplete.");
}

export function opensWith(row: PrintRow, key = ""): boolean {
  const isStillOpen = row.open_until !== null && new Date(row.open_until) > new Date();
  return !row.is_private || isStillOpen || isSameSecret(key, row.key);
}

/** What it takes to make and send, as a product's listing says it. */
export function detailsOf(row: PrintRow): MakingDetails & { dimensions: string | null } {
  return {
    dimensions: row.dimensions,
    weight: row.grams ? `${Math.max(0.1, Number(row.grams.toFixed(1)))} g` : null,
    materials: row.material,
    lead_days: row.lead_days,
    print_minutes: row.minutes,
  };
}

/** The address of a model's picture also opens its file, so a public print goes without it. */
export function pictureOfPrint({ image_url, is_private }: PrintRow): string | null {
  return !is_private && modelPicturePath(image_url) ? null : image_url;
}

export function toCustomPrint(row: PrintRow): CustomPrint {
  const picture = pictureOfPrint(row);
  return {
    id: row.number,
    name: row.name,
    description: row.description,
    price: toRand(row.cents),
    image_url: picture && publicUrl(picture),
    is_private: row.is_private,
    for_one_customer: row.customer_email !== null,
    material: row.material,
    color: row.color,
    dimensions: row.dimensions,
    weight: detailsOf(row).weight,
    variant_id: CARRIER.variant_id,
  };
}

export function toOwnerPrint(row: PrintRow): OwnerCustomPrint {
  const { key, customer_email, quote_id, upload_ids, grams, minutes, lead_days } = row;
  return {
    ...toCustomPrint(row),
    ...{ key, customer_email, quote_id, upload_ids, grams, minutes, lead_days },
    url: publicUrl(customPrintPath(row.number, row.is_private ? key : undefined)),
    created_at: new Date(row.created_at).toISOString(),
  };
}

export async function readPrints(
  container: MedusaContainer,
  ids: number[],
  { withDeleted = false } = {},
): Promise<PrintRow[]> {
  if (ids.length === 0) return [];
  return container.resolve(CUSTOM_PRINT_MODULE).listCustomPrints({ number: ids }, { withDeleted });
}

/** Takes the id as a number, or as an address has it. */
export async function findPrint(
  container: MedusaContainer,
  given: string | number | undefined,
): Promise<PrintRow> {
  const id = parsePrintId(given);
  const [row] = await readPrints(container, id ? [id] : []);
  if (!row) throw printNotFound();
  return row;
}

export async function openPrint(
  container: MedusaContainer,
  id: string | undefined,
  key: string | undefined,
): Promise<PrintRow> {
  const row = await findPrint(container, id);
  if (!opensWith(row, key)) throw printNotFound();
  return row;
}

/** Searched here and not in SQL, which cannot fold accents without an extension. */
async function searchPrints(container: MedusaContainer, query: string): Promise<string[]> {
  const words = searchWords(query);
  if (words.length === 0) return [];
  const rows = await container
    .resolve(CUSTOM_PRINT_MODULE)
    .listCustomPrints({}, { select: ["id", "number", "name", "description", "customer_email"] });
  return rows.flatMap(({ id, number, name, description, customer_email }) => {
    const text = foldText([number, name, description, customer_email].join(" "));
    return words.every((word) => text.includes(word)) ? id : [];
  });
}

/** Newest first. */
export async function listOwnerPrints(
  container: MedusaContainer,
  { q, limit, offset }: CustomPrintListQuery,
): Promise<{ custom_prints: OwnerCustomPrint[]; count: number; limit: number; offset: number }> {
  const [rows, count] = await container
    .resolve(CUSTOM_PRINT_MODULE)
    .listAndCountCustomPrints(q ? { id: await searchPrints(container, q) } : {}, {
      order: { number: "DESC" },
      take: limit,
      skip: offset,
    });
  return { custom_prints: rows.map(toOwnerPrint), count, limit, offset };
}
