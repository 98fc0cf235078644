import type { Delivery } from "../delivery/schemas.ts";
import { ledgerOf } from "../money/ledger.ts";
import { ShopError } from "../values/shop-error.ts";
import type { OrderChange } from "./change.ts";
import { goodsHaveLeft } from "./ending.ts";
import { isFinal, type Order, type OrderLine } from "./order.ts";
import type { Customer } from "./schemas.ts";

const NOBODY: Customer = {
  first_name: "Erased",
  last_name: "customer",
  email: "",
  phone: "",
};

/** In place of a custom print's own name, which may hold its buyer's. */
export const UNNAMED_PRINT = "Custom print";

export function isErased({ customer }: Pick<Order, "customer">): boolean {
  return customer.email === NOBODY.email;
}

/** Why the shop still needs an order's details. */
export function erasureObstacle(order: Order): string | null {
  const { owedBack, due } = ledgerOf(order);
  if (owedBack > 0) return "Money is owed back on it. Settle that first.";
  if (order.confirming || order.refunds.some(({ state }) => state === "unconfirmed")) {
    return "PayFast has yet to confirm a payment or a refund on it.";
  }
  if (isFinal(order)) return null;
  if (!order.delivered && !goodsHaveLeft(order))
    return "It is still under way. Finish or cancel it first.";
  return due > 0 ? "It is not paid. Record the payment or cancel it first." : null;
}

/** The method stays, and the province, for the figures. */
function nowhere(delivery: Delivery): Delivery {
  switch (delivery.method) {
    case "free-collection":
      return { ...delivery };
    case "locker-to-locker":
      return {
        ...delivery,
        locker: { code: "", name: "", address: "", town: "", postal_code: "" },
      };
    case "locker-to-door":
      return { ...delivery, address: "", suburb: "", city: "", postal_code: "" };
  }
}

function unnamed(line: OrderLine): OrderLine {
  if (!line.custom_print_id) return line;
  const { custom_print_key: _key, making: _making, ...figures } = line;
  return { ...figures, title: UNNAMED_PRINT, image_url: null };
}

/** Keeps every amount and date. Waybill numbers go too, since the courier can turn one into a name. */
export function eraseBuyer(order: Order): OrderChange {
  if (isErased(order)) return { order };
  const obstacle = erasureObstacle(order);
  if (obstacle) throw new ShopError("not_allowed", `${order.reference}: ${obstacle}`);
  return {
    order: {
      ...order,
      customer: NOBODY,
      delivery: nowhere(order.delivery),
      notes: null,
      whatsapp_updates: false,
      waybill_number: null,
      lines: order.lines.map(unnamed),
      history: order.history.map((entry) => ({ ...entry, waybill_number: null })),
      refunds: order.refunds.map((refund) => ({ ...refund, reason: "" })),
    },
  };
}
