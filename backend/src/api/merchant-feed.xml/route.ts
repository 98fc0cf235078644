import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readMerchantFeed } from "../../features/feed/merchant-feed";

/** Made whole before a byte is sent, because Google removes every item that a feed leaves out. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const feed = await readMerchantFeed(req.scope);
  res.type("application/xml").set("Cache-Control", "no-cache").send(feed);
}
