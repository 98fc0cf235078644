import { customPrintQuery } from "@lbl/domain/custom-print/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import { makingOf } from "@lbl/domain/workshop/making";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import {
  detailsOf,
  openPrint,
  toCustomPrint,
} from "../../../../features/custom-print/custom-prints";
import { lookUpQuote } from "../../../../features/quote/quotes";
import { dispatchOfOne } from "../../../../features/workshop/dispatch";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(customPrintQuery, req.query);
  const print = await openPrint(req.scope, req.params.id, key);
  const expected_dispatch = await dispatchOfOne(req.scope, makingOf(detailsOf(print), true));
  const found =
    print.is_private && print.quote_id ? await lookUpQuote(req.scope, print.quote_id) : undefined;
  const paid_order = found?.quote.orders.findLast(({ paid }) => paid)?.reference ?? null;
  res
    .set("Cache-Control", "no-store")
    .json({ custom_print: toCustomPrint(print), expected_dispatch, paid_order });
}
