import { customerQuery } from "@lbl/domain/counter/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { findCustomers } from "../../../../features/counter/customers";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { q } = parseInput(customerQuery, req.query);
  res.json({ customers: await findCustomers(req.scope, q) });
}
