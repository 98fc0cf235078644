import { reissueRequest } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { reissueInvoice } from "../../../../../../features/books/reissue-invoice";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const buyer = parseInput(reissueRequest, req.body);
  res.json(await reissueInvoice(req.scope, req.params.number, buyer));
}
