import { NO_RETURN } from "../catalog/questions.ts";
import { DELIVERY_WORDING } from "../delivery/methods.ts";
import type { Delivery } from "../delivery/schemas.ts";
import { describeAnswers, describeChoice } from "../line/choice.ts";
import { lineCents } from "../line/line.ts";
import { leftToBuyer } from "../order/completing.ts";
import type { Order } from "../order/order.ts";
import type { Settings } from "../platform/settings.ts";
import { formatCents, formatRand } from "../values/rand.ts";
import type { Block, Row } from "./email-layout.ts";

export function itemsBlock(order: Order): Block {
  const { reference, lines, totals, vat_cents } = order;
  const rows = lines.map((line): Row => {
    const colors = describeChoice(line.choice);
    const name = `${line.quantity} x ${line.title}${colors && ` (${colors})`}`;
    const notes = line.choice.answers ? [...describeAnswers(line.choice), NO_RETURN] : [];
    return [name, formatCents(lineCents(line)), ...notes];
  });
  if (totals.discount_total > 0) rows.push(["Discount", formatRand(-totals.discount_total)]);
  const isOpen = leftToBuyer(order) === "delivery" && !order.shipping_is_set;
  const shipping = totals.shipping_total > 0 ? formatRand(totals.shipping_total) : "Free";
  rows.push(["Shipping", isOpen ? "Not chosen yet" : shipping]);
  const vat = vat_cents > 0 ? ` (with ${formatCents(vat_cents)} VAT)` : "";
  return { title: `Order ${reference}`, rows, total: [`Total${vat}`, formatRand(totals.total)] };
}

function destination(delivery: Delivery, shop: Settings): (string | undefined)[] {
  switch (delivery.method) {
    case "free-collection":
      return [shop.collection_address, shop.hours];
    case "locker-to-locker":
      return [delivery.locker.name, delivery.locker.address];
    case "locker-to-door":
      return [delivery.address, delivery.suburb, `${delivery.city} ${delivery.postal_code}`];
  }
}

export function deliveryBlock(order: Order, shop: Settings): Block {
  if (leftToBuyer(order) === "delivery")
    return { paragraph: "You choose collection or delivery on your order's page." };
  const { delivery } = order;
  const lines = [DELIVERY_WORDING[delivery.method].title, ...destination(delivery, shop)];
  return { paragraph: lines.filter(Boolean).join("\n") };
}
