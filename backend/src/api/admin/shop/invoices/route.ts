import { invoiceListQuery } from "@lbl/domain/books/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readInvoicePage } from "../../../../features/books/invoices";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readInvoicePage(req.scope, parseInput(invoiceListQuery, req.query)));
}
