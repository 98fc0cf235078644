import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { streamEvents } from "../../../event-stream";
import { onChange } from "../../../../runtime/announcements";

const TOPICS = ["order", "inbox"] as const;

/** Says only that an order changed or a reply came. The dashboard then fetches what it is showing. */
export async function GET(_req: MedusaRequest, res: MedusaResponse): Promise<void> {
  streamEvents(res, (send) => {
    const stops = TOPICS.map((topic) => onChange(topic, () => send({ topic })));
    return () => stops.forEach((stop) => stop());
  });
}
