import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { streamEvents } from "../../../event-stream";
import { onChange } from "../../../../runtime/announcements";

/** Says only that an order changed. The dashboard then fetches what it is showing. */
export async function GET(_req: MedusaRequest, res: MedusaResponse): Promise<void> {
  streamEvents(res, (send) => onChange("order", () => send({ topic: "order" })));
}
