import { type OrderStatus, statusLabel } from "@lbl/domain/order/status";
import type { Tracking } from "@lbl/domain/tracking/schemas";
import type { ReactNode } from "react";
import { LAYER, Nozzle, PrintArt, SHAPES, Stack } from "../../ui/print-art.tsx";
import { DateTime } from "./date-time.tsx";

const STATUS_COLORS: Record<OrderStatus, string> = {
  pending: "bg-sand text-ink",
  confirmed: "bg-[#dbe8ff] text-[#173f94]",
  started_printing: "bg-[#fff0a8] text-[#5c4700]",
  finished_printing: "bg-[#ffdcc0] text-[#853405]",
  packed: "bg-[#eedcff] text-[#5b2594]",
  couriered: "bg-[#dcdcff] text-[#312e91]",
  received: "bg-good-wash text-good",
  cancelled: "bg-bad-wash text-bad",
};

export function StatusBadge({ order }: { order: Tracking }): ReactNode {
  return (
    <span className={`rounded-full px-4 py-2 font-bold ${STATUS_COLORS[order.status]}`}>
      {statusLabel(order.status, order.delivery_method)}
    </span>
  );
}

const LAYERS_PRINTED: Partial<Record<OrderStatus, number>> = {
  pending: 1,
  confirmed: 3,
  started_printing: 9,
  cancelled: 0,
};

/** A vase that is printed along with the order. */
export function ProgressArt({ status }: { status: OrderStatus }): ReactNode {
  const printed = LAYERS_PRINTED[status] ?? SHAPES.vase.length;
  const underway = printed > 0 && printed < SHAPES.vase.length;
  return (
    <PrintArt className="w-24 shrink-0 overflow-visible text-mist sm:w-44">
      <Stack
        shape={SHAPES.vase}
        fills={["fill-flame", "fill-sun", "fill-mint"]}
        printed={printed}
        delay={0}
      />
      {underway && <Nozzle x={(SHAPES.vase[printed - 1] ?? 0) - 3} y={-LAYER * printed} />}
    </PrintArt>
  );
}

export function Timeline({ order }: { order: Tracking }): ReactNode {
  const history = order.history.toSorted(
    (a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp),
  );
  if (history.length === 0) return <p className="text-muted">No status updates yet</p>;
  return (
    <ol>
      {history.map(({ status, timestamp, waybill_number }, index) => (
        <li key={index} className="group relative pb-5 pl-9 last:pb-0">
          <span className="absolute top-2 left-2 h-full w-1 bg-line group-last:hidden" />
          <span
            className={`absolute top-0.5 left-0 size-5 rounded-full border-3 border-current ${STATUS_COLORS[status]}`}
          />
          <p className="font-bold">{statusLabel(status, order.delivery_method)}</p>
          <p className="text-sm text-muted">
            <DateTime iso={timestamp} />
            {waybill_number && ` · Waybill ${waybill_number}`}
          </p>
        </li>
      ))}
    </ol>
  );
}
