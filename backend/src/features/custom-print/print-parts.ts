import type { Part } from "@lbl/domain/line/making";
import { partsOfPrint } from "@lbl/domain/quote/quoted-print";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readQuoteFiles } from "../quote/quote-files";
import type { PrintRow } from "./custom-prints";

/** By the print's number. One that was made without a quote has none. */
export async function readPrintParts(
  container: MedusaContainer,
  prints: PrintRow[],
): Promise<Map<number, Part[]>> {
  const files = await readQuoteFiles(
    container,
    prints.flatMap(({ quote_id }) => quote_id ?? []),
  );
  return new Map(
    prints.map((print) => {
      const own = files.get(print.quote_id)?.filter(({ id }) => print.upload_ids.includes(id));
      return [print.number, partsOfPrint(own ?? [], print)];
    }),
  );
}
