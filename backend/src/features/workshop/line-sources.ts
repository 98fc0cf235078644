import type { OrderLine } from "@lbl/domain/order/order";
import type { LineSource } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LISTING_MODULE } from "../../modules/listing";
import { readPrints } from "../custom-print/custom-prints";
import { listUploadFiles } from "../quote/uploads";

/** Each line's custom print and model files, as they are now. For the owner only. */
export async function readLineSources(
  container: MedusaContainer,
  lines: OrderLine[],
): Promise<LineSource[]> {
  const printIds = lines.flatMap((line) => line.custom_print_id ?? []);
  const product_id = [...new Set(lines.map((line) => line.product_id))];
  const [prints, listings] = await Promise.all([
    readPrints(container, printIds, { withDeleted: true }),
    container
      .resolve(LISTING_MODULE)
      .listListings({ product_id }, { select: ["product_id", "model_url"] }),
  ]);
  const uploads = await listUploadFiles(
    container,
    prints.flatMap((print) => print.upload_ids),
  );

  return lines.map((line) => {
    const print = prints.find(({ number }) => number === line.custom_print_id);
    const link = listings.find((listing) => listing.product_id === line.product_id)?.model_url;
    return {
      line_id: line.id,
      print_exists: print !== undefined && !print.deleted_at,
      quote_id: print?.quote_id ?? null,
      files: link
        ? [{ name: "Model file", url: link }]
        : uploads.flatMap(({ id, name, url }) =>
            print?.upload_ids.includes(id) ? { name, url } : [],
          ),
    };
  });
}
