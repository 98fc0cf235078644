import { orderLinksRequest } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { logger } from "@medusajs/framework/logger";
import { sendOrderLinks } from "../../../features/tracking/order-links";
import { asError } from "../../../runtime/logging";

/** It answers first, so that not even the time it takes says whether the address is known. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { email } = parseInput(orderLinksRequest, req.body);
  res.json({ queued: true });
  await sendOrderLinks(req.scope, email).catch((error: unknown) =>
    logger.error("A buyer's order links could not be queued", asError(error)),
  );
}
