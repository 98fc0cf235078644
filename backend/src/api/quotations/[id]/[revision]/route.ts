import { quotationDocument } from "@lbl/domain/quotation/document";
import { quotationQuery } from "@lbl/domain/quotation/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { openQuotation } from "../../../../features/quotation/quotations";
import { replyWithDocument } from "../../../document-reply";

/** Not under /store, because a plain link cannot send the publishable key. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(quotationQuery, req.query);
  const access = { id: req.params.id, key, revision: Number(req.params.revision) };
  await replyWithDocument(
    res,
    quotationDocument((await openQuotation(req.scope, access)).revision),
  );
}
