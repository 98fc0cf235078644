import type { MarkKind } from "@lbl/domain/workshop/jobs";
import type { QueueJob } from "@lbl/domain/workshop/schemas";
import { toast } from "@medusajs/ui";
import { callAdmin } from "../admin-api";
import { useOrdersWrite } from "../orders/order-queries";

const UNDO_OFFER_MS = 8000;

interface Tap {
  job: QueueJob;
  kind: MarkKind;
  units?: number;
}

export interface Marker {
  mark: (tap: Tap) => void;
  isPending: boolean;
}

/** Gives the news, if the tap has taken its job out of the queue. */
async function send({ job, kind, units }: Tap): Promise<string | null> {
  const { id, reference, line_id, color, revision } = job;
  if (reference && line_id) {
    const body = { line_id, color, kind, units, revision };
    const { order } = await callAdmin("POST /admin/shop/orders/:reference/marks", {
      reference,
      body,
    });
    return order.status === "finished_printing" ? `${reference} is ready to pack` : null;
  }
  if (kind === "shelved") return null;
  const answer = await callAdmin("POST /admin/shop/stock-jobs/:id/marks", {
    id,
    body: { kind, units, revision },
  });
  return answer.job.done === answer.job.units
    ? `${job.units} of ${job.title} are on the shelf`
    : null;
}

/** One for the whole page, as a finished order's rows are gone before its Undo is tapped. */
export function useMarker(): Marker {
  const { mutate, isPending } = useOrdersWrite(send, "This was not counted");
  const mark = (tap: Tap): void =>
    mutate(tap, {
      onSuccess: (news) => {
        if (!news) return;
        const undo: Tap = { job: { ...tap.job, revision: tap.job.revision + 1 }, kind: "undone" };
        toast.success(news, {
          duration: UNDO_OFFER_MS,
          action: {
            label: "Undo",
            altText: `Undo on ${tap.job.reference ?? tap.job.title}`,
            onClick: () => mark(undo),
          },
        });
      },
    });
  return { mark, isPending };
}
