import { priceParts } from "../instant/pricing.ts";
import { type NewLine, printIdOf } from "../line/line.ts";
import type { EstimatorSettings } from "../mesh/settings.ts";
import type { Settings } from "../platform/settings.ts";
import { uploadPicturePath } from "../quote/links.ts";
import type { QuoteFile } from "../quote/owner-schemas.ts";
import { isPrintable } from "../quote/printable.ts";
import { quotedPrintOf } from "../quote/quoted-print.ts";
import { type QuoteEvent, revisionsOf } from "../quote/story.ts";
import { hasShape } from "../quote/wording.ts";
import { leadDaysFor } from "./offering.ts";
import { type QuotationDraft, USUAL_TERMS } from "./owner-schemas.ts";

type DraftLine = QuotationDraft["lines"][number];

function draftOfLine(line: NewLine): DraftLine {
  const { goods, title, image_url, quantity, unit_price, choice, making } = line;
  return {
    ...{ title, image_url, quantity, unit_price, choice },
    variant_id: goods.kind === "variant" ? goods.variant_id : undefined,
    custom_print_id: printIdOf(line),
    upload_id: goods.kind === "upload" ? goods.upload_id : undefined,
    to_print: making !== null,
  };
}

/** A file that was not measured is at R0, for the owner to price. */
function draftOfFile(file: QuoteFile, rates: EstimatorSettings): DraftLine {
  const { id, name, estimate, quantity, color, material, quality, infill, scale, unit } = file;
  return {
    upload_id: id,
    title:
      name
        .replace(/\.\w+$/, "")
        .replace(/_+/g, " ")
        .trim() || name,
    image_url: hasShape(estimate) ? uploadPicturePath(id, color) : null,
    quantity,
    unit_price: (estimate && priceParts([{ estimate, quantity }], rates).unit_prices[0]) ?? 0,
    choice: { ...(color && { color }), material, quality, infill, scale, unit },
    to_print: true,
  };
}

function setupLines(files: QuoteFile[], rates: EstimatorSettings): DraftLine[] {
  const copies = files.flatMap(({ estimate, quantity }) =>
    estimate ? { estimate, quantity } : [],
  );
  // Whole rand, as the odd cents of an instant price would look strange here.
  const unit_price = Math.floor(priceParts(copies, rates).setup_fee);
  const line = { title: "Set-up", image_url: null, quantity: 1, choice: {}, to_print: false };
  return unit_price > 0 ? [{ ...line, unit_price }] : [];
}

/** The last revision with the models that have come since, or else all the request's at their estimates. */
export function draftQuotation(
  request: { files: QuoteFile[]; events: QuoteEvent[]; queued_minutes: number },
  rates: EstimatorSettings,
  shop: Settings,
): QuotationDraft {
  const files = request.files.filter(({ is_expired }) => !is_expired);
  const last = revisionsOf(request.events).at(-1);
  const sentSince = request.events
    .slice(last ? request.events.indexOf(last) : 0)
    .flatMap((event) => (event.kind === "change_asked" ? event.upload_ids : []));
  const fresh = files.filter((file) => isPrintable(file) && (!last || sentSince.includes(file.id)));
  // A line whose file has expired keeps its words and its price.
  const kept = (last?.lines ?? [])
    .map(draftOfLine)
    .map((line) =>
      !line.upload_id || files.some(({ id }) => id === line.upload_id)
        ? line
        : { ...line, upload_id: undefined, image_url: null },
    );
  const lines = [
    ...kept,
    ...fresh.map((file) => draftOfFile(file, rates)),
    ...(last ? [] : setupLines(fresh, rates)),
  ];
  const { deposit_percent, valid_days } = last ?? USUAL_TERMS;
  return {
    ...{ lines, deposit_percent, valid_days },
    events_seen: request.events.length,
    unused: files
      .filter(({ id }) => !lines.some(({ upload_id }) => upload_id === id))
      .map((file) => draftOfFile(file, rates)),
    lead_days:
      last?.lead_days ??
      leadDaysFor(request.queued_minutes + (quotedPrintOf(fresh).minutes ?? 0), shop),
    company: last?.company ?? "",
    note: last?.message ?? "",
  };
}
