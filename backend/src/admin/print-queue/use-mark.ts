import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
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

async function send({ job, kind, units }: Tap): Promise<OwnerOrder> {
  const { reference, line_id, color, revision } = job;
  const body = { line_id, color, kind, units, revision };
  return (await callAdmin("POST /admin/shop/orders/:reference/marks", { reference, body })).order;
}

/** One for the whole page, as a finished order's rows are gone before its Undo is tapped. */
export function useMarker(): Marker {
  const { mutate, isPending } = useOrdersWrite(send, "This was not counted");
  const mark = (tap: Tap): void =>
    mutate(tap, {
      onSuccess: ({ status, reference }) => {
        if (status !== "finished_printing") return;
        const undo: Tap = { job: { ...tap.job, revision: tap.job.revision + 1 }, kind: "undone" };
        toast.success(`${reference} is ready to pack`, {
          duration: UNDO_OFFER_MS,
          action: { label: "Undo", altText: `Undo on ${reference}`, onClick: () => mark(undo) },
        });
      },
    });
  return { mark, isPending };
}
