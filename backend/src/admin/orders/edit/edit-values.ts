import { deliveryChoiceSchema } from "@lbl/domain/delivery/schemas";
import { describeLine } from "@lbl/domain/line/choice";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { stableJson } from "@lbl/domain/values/stable-json";
import { QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import { z } from "zod";
import { areAlike, type DraftLine, itemOf, lineOfOrder } from "../../counter/draft-line";
import { chosenDelivery, type DeliveryValues, deliveryValues } from "../delivery-fields";
import type { ActionBody } from "../order-queries";

export interface EditValues {
  delivery: DeliveryValues;
  waives_shipping: boolean;
  notify: boolean;
}

export type Edit = Omit<ActionBody<"edit">, "request_id">;

/** Nothing while the choice is still the buyer's. */
export function settledDelivery(order: OwnerOrder): OwnerOrder["delivery"] | undefined {
  return order.left_to_buyer === "delivery" ? undefined : order.delivery;
}

export const editSchema = z.object({ delivery: deliveryChoiceSchema.optional() });

/** An untouched delivery is not sent, as its locker may have left the list since. */
export function typedPart(order: OwnerOrder, { delivery }: EditValues): unknown {
  const isSame = stableJson(delivery) === stableJson(deliveryValues(settledDelivery(order)));
  return { delivery: isSame ? undefined : chosenDelivery(delivery) };
}

/** A line with another price, colour or answer is a new line, with new print jobs. */
function isKept({ items }: OwnerOrder, line: DraftLine): boolean {
  return items.some((item) => item.id === line.key && areAlike(lineOfOrder(item), line));
}

/** Nothing while it cannot be sent. */
export function editOf(
  order: OwnerOrder,
  lines: DraftLine[],
  values: EditValues,
): Edit | undefined {
  const typed = editSchema.safeParse(typedPart(order, values)).data;
  if (!typed || lines.length === 0) return undefined;
  return {
    ...typed,
    revision: order.revision,
    items: lines.map((line) =>
      isKept(order, line) ? { id: line.key, quantity: line.quantity } : itemOf(line),
    ),
    shipping_price: values.waives_shipping ? 0 : order.shipping_waived ? null : undefined,
  };
}

/** What has been printed for `order` and would no longer be on it, such as `2 of Fox, Red`. */
export function printedAndRemoved(order: OwnerOrder, lines: DraftLine[]): string[] {
  const isAllPrinted = !QUEUED_STATUSES.includes(order.status);
  return order.items.flatMap((item) => {
    const staying =
      lines.find((line) => line.key === item.id && isKept(order, line))?.quantity ?? 0;
    const spare = item.jobs.reduce((sum, { color, units, done }) => {
      const ready = item.from_shelf.find((part) => part.color === color)?.units ?? 0;
      const needed = Math.max(0, ((units + ready) * staying) / item.quantity - ready);
      return sum + Math.max(0, (isAllPrinted ? units : done) - needed);
    }, 0);
    return spare > 0 ? `${spare} of ${describeLine(lineOfOrder(item))}` : [];
  });
}
