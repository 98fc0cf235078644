import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readFeedReport } from "../../../../features/feed/feed-report";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ feed: await readFeedReport(req.scope) });
}
