import type { Delivery } from "../delivery/schemas.ts";
import { type Line, printIdOf } from "../line/line.ts";
import type { Part } from "../line/making.ts";
import { ledgerOf } from "../money/ledger.ts";
import { ShopError } from "../values/shop-error.ts";
import type { Clock, OrderChange } from "./change.ts";
import { goodsHaveLeft } from "./ending.ts";
import { isFinal, type Order } from "./order.ts";
import type { Customer } from "./schemas.ts";

const NOBODY: Customer = {
  first_name: "Erased",
  last_name: "customer",
  email: "",
  phone: "",
};

/** In place of a name that the owner typed, which may hold the buyer's. */
const UNNAMED_PRINT = "Custom print";
const UNNAMED_ITEM = "Item";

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

export function unnamed(line: Line): Line {
  const { goods, making } = line;
  if (goods.kind === "variant") {
    const { answers: _answers, ...choice } = line.choice;
    return { ...line, choice };
  }
  if (goods.kind === "setup") return line;
  if (goods.kind === "text") return { ...line, title: UNNAMED_ITEM };
  return {
    ...line,
    goods: goods.kind === "upload" ? { kind: "text" } : { ...goods, key: undefined },
    title: UNNAMED_PRINT,
    image_url: null,
    making: making && { ...making, parts: making.parts?.map(withoutFile) },
  };
}

function withoutFile<Printed extends Part>(part: Printed): Printed {
  return { ...part, name: null, upload_id: null };
}

/** The person whose request led to this print, or else to its quotation, has been erased, and their files with them. */
export function forgetFiles(order: Order, { print_id }: { print_id?: number }): OrderChange {
  const isTheirs = (line: Line): boolean =>
    print_id ? printIdOf(line) === print_id : line.goods.kind === "upload";
  const bare = (line: Line): Line => {
    if (!isTheirs(line)) return line;
    return print_id
      ? { ...line, making: unnamed(line).making }
      : { ...unnamed(line), title: line.title };
  };
  const lineIds = order.lines.filter(isTheirs).map(({ id }) => id);
  return {
    order: {
      ...order,
      lines: order.lines.map(bare),
      removed_lines: order.removed_lines.map(bare),
      jobs: order.jobs.map((job) => (lineIds.includes(job.line_id ?? "") ? withoutFile(job) : job)),
    },
  };
}

/** Keeps every amount and date. Waybill numbers go too, since the courier can turn one into a name. */
export function eraseBuyer(order: Order, _: unknown, clock: Clock): OrderChange {
  if (order.erased_at) return { order };
  const obstacle = erasureObstacle(order);
  if (obstacle) throw new ShopError("not_allowed", `${order.reference}: ${obstacle}`);
  return {
    order: {
      ...order,
      erased_at: clock.now,
      customer: NOBODY,
      billing_address: null,
      company: null,
      delivery: nowhere(order.delivery),
      notes: null,
      private_notes: [],
      left_to_buyer: null,
      whatsapp_updates: false,
      waybill_number: null,
      lines: order.lines.map(unnamed),
      removed_lines: order.removed_lines.map(unnamed),
      jobs: order.jobs.map(withoutFile),
      charges: order.charges.map((charge) => ({ ...charge, summary: "" })),
      history: order.history.map((entry) => ({ ...entry, waybill_number: null })),
      refunds: order.refunds.map((refund) => ({ ...refund, reason: "" })),
    },
  };
}
