import { trackingQuery } from "@lbl/domain/tracking/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import {
  readChangedOrder,
  readTracking,
  trackingOf,
} from "../../../../../features/tracking/tracking";
import { onChange } from "../../../../../runtime/announcements";
import { streamEvents } from "../../../../event-stream";

/** Sends the order at once and after each change. It ends on a failure, and the reader reconnects. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { key } = parseInput(trackingQuery, req.query);
  const { reference } = await readTracking(req.scope, req.params.reference, key);

  streamEvents(res, (send) => {
    // Sent in the order in which they were begun, so that the last one shows the last change.
    let sending: Promise<unknown> = Promise.resolve();
    const sendLatest = (): void => {
      sending = Promise.all([readChangedOrder(req.scope, reference), sending])
        .then(async ([order]) => send({ tracking: await trackingOf(req.scope, order, key) }))
        .catch(() => res.end());
    };
    sendLatest();
    return onChange("order", (changed = reference) => changed === reference && sendLatest());
  });
}
