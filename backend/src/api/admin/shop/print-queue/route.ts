import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readPrintQueue } from "../../../../features/workshop/print-queue";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ queue: await readPrintQueue(req.scope) });
}
