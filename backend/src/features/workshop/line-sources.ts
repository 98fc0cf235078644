import { type Line, printIdOf, uploadsOf } from "@lbl/domain/line/line";
import type { GalleryCopy } from "@lbl/domain/quote/owner-schemas";
import type { LineSource } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { lineDetailsReader } from "../catalog/offers";
import { readPrints } from "../custom-print/custom-prints";
import { listUploadFiles } from "../quote/uploads";

const GALLERY_MODELS = "select id, gallery_model as model from quote where id = any(:ids)";

/** Each line's custom print, model files and pictures, as they are now. For the owner only. */
export async function readLineSources(
  container: MedusaContainer,
  lines: Line[],
): Promise<LineSource[]> {
  const printIds = lines.flatMap((line) => printIdOf(line) ?? []);
  const [prints, detailsOfLine] = await Promise.all([
    readPrints(container, printIds, { withDeleted: true }),
    lineDetailsReader(container, lines),
  ]);
  const [uploads, quotes] = await Promise.all([
    listUploadFiles(container, [
      ...lines.flatMap(uploadsOf),
      ...prints.flatMap((print) => print.upload_ids),
    ]),
    selectRows<{ id: string; model: GalleryCopy | null }>(container, GALLERY_MODELS, {
      ids: prints.flatMap((print) => print.quote_id ?? []),
    }),
  ]);

  return lines.map((line) => {
    const print = prints.find(({ number }) => number === printIdOf(line));
    const link = detailsOfLine(line)?.model_url;
    const model = quotes.find(({ id }) => id === print?.quote_id)?.model;
    const files = (ids: string[] = []): LineSource["files"] =>
      uploads.flatMap(({ id, ...file }) => (ids.includes(id) ? file : []));
    return {
      line_id: line.id,
      print_exists: print !== undefined && !print.deleted_at,
      quote_id: print?.quote_id ?? null,
      files: [
        ...files(uploadsOf(line)),
        ...(link ? [{ name: "Model file", url: link }] : []),
        ...(model ? [{ name: model.title, url: model.link }] : []),
        ...files(print?.upload_ids),
      ],
    };
  });
}
