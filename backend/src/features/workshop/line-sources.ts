import { type Line, printIdOf, productIdOf } from "@lbl/domain/line/line";
import type { GalleryCopy } from "@lbl/domain/quote/owner-schemas";
import type { LineSource } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LISTING_MODULE } from "../../modules/listing";
import { selectRows } from "../../runtime/database";
import { readPrints } from "../custom-print/custom-prints";
import { listUploadFiles } from "../quote/uploads";

const GALLERY_MODELS = "select id, gallery_model as model from quote where id = any(:ids)";

/** Each line's custom print and model files, as they are now. For the owner only. */
export async function readLineSources(
  container: MedusaContainer,
  lines: Line[],
): Promise<LineSource[]> {
  const printIds = lines.flatMap((line) => printIdOf(line) ?? []);
  const product_id = [...new Set(lines.flatMap((line) => productIdOf(line) ?? []))];
  const [prints, listings] = await Promise.all([
    readPrints(container, printIds, { withDeleted: true }),
    container
      .resolve(LISTING_MODULE)
      .listListings({ product_id }, { select: ["product_id", "model_url"] }),
  ]);
  const [uploads, quotes] = await Promise.all([
    listUploadFiles(
      container,
      prints.flatMap((print) => print.upload_ids),
    ),
    selectRows<{ id: string; model: GalleryCopy | null }>(container, GALLERY_MODELS, {
      ids: prints.flatMap((print) => print.quote_id ?? []),
    }),
  ]);

  return lines.map((line) => {
    const print = prints.find(({ number }) => number === printIdOf(line));
    const link = listings.find((listing) => listing.product_id === productIdOf(line))?.model_url;
    const model = quotes.find(({ id }) => id === print?.quote_id)?.model;
    return {
      line_id: line.id,
      print_exists: print !== undefined && !print.deleted_at,
      quote_id: print?.quote_id ?? null,
      files: [
        ...(link ? [{ name: "Model file", url: link }] : []),
        ...(model ? [{ name: model.title, url: model.link }] : []),
        ...uploads.flatMap(({ id, name, url }) =>
          print?.upload_ids.includes(id) ? { name, url } : [],
        ),
      ],
    };
  });
}
