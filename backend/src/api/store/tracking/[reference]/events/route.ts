import { parseInput } from "@lbl/domain/api/parse";
import { trackingQuery } from "@lbl/domain/api/tracking";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { streamEvents } from "../../../../event-stream";
import { readTracking } from "../../../../../queries/tracking";
import { onChange } from "../../../../../runtime/announcements";

/** Sends the order at once and after each change. It ends on a failure, and the reader reconnects. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(trackingQuery, req.query);
  const { reference } = await readTracking(req.scope, req.params.reference, key);

  streamEvents(res, (send) => {
    // One read at a time, so that an older state never follows a newer one.
    let reading: Promise<unknown> = Promise.resolve();
    const sendLatest = (): void => {
      reading = reading
        .then(async () => send({ tracking: await readTracking(req.scope, reference, key) }))
        .catch(() => res.end());
    };
    sendLatest();
    return onChange("order", (changed = reference) => changed === reference && sendLatest());
  });
}
