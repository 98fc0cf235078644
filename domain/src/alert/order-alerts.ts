import { ledgerOf } from "../money/ledger.ts";
import type { Receipt } from "../money/records.ts";
import type { OrderNews } from "../order/change.ts";
import type { Order } from "../order/order.ts";
import { formatCents, formatRand } from "../values/rand.ts";
import { type Alert, type AlertKind, orderPage } from "./alert.ts";

/** A new order waits this long for its buyer to come back from PayFast, so that one alert tells both. */
const PAYING_SECONDS = 300;

const isBuyersOwn = ({ source }: Order): boolean => source === "site" || source === "quotation";

function about(
  { reference }: Order,
  occasion: string,
  kinds: AlertKind[],
  words: { title: string; body: string },
): Alert {
  const notice = { ...words, page: orderPage(reference), tag: reference };
  return { cause: `${reference}:${occasion}`, kinds, notice, reference };
}

function arrival({ source }: Order): { title: string; kinds: AlertKind[] } {
  return source === "quotation"
    ? { title: "Quotation accepted", kinds: ["order", "quote"] }
    : { title: "New order", kinds: ["order"] };
}

function placed(order: Order): Alert {
  const { title, kinds } = arrival(order);
  const { paid } = ledgerOf(order);
  const body = `${order.reference}, ${formatRand(order.totals.total)}${paid ? "" : ", not paid yet"}.`;
  const isPaying = !paid && order.payment_method === "payfast";
  return {
    ...about(order, "placed", kinds, { title, body }),
    delay_seconds: isPaying ? PAYING_SECONDS : 0,
  };
}

function cameWithOrder(order: Order, receipt: Receipt): boolean {
  const seconds = (Date.parse(receipt.at) - Date.parse(order.placed_at)) / 1000;
  const isOnlyOne = order.receipts.length === 1 && order.status !== "cancelled";
  return isBuyersOwn(order) && isOnlyOne && seconds < PAYING_SECONDS;
}

function received(order: Order, receipt: Receipt): Alert {
  const { due, owedBack } = ledgerOf(order);
  const body = [
    `${order.reference}, ${formatCents(receipt.cents)} through PayFast.`,
    ...(due > 0 ? [`${formatCents(due)} is still due.`] : []),
    ...(owedBack > 0 ? [`${formatCents(owedBack)} is owed back.`] : []),
  ].join(" ");
  const occasion = `paid:${receipt.id}`;
  if (!cameWithOrder(order, receipt)) {
    return about(order, occasion, ["payment"], { title: "Payment received", body });
  }
  const { title, kinds } = arrival(order);
  const words = { title: `${title}, ${due > 0 ? "paid in part" : "paid"}`, body };
  return about(order, occasion, [...kinds, "payment"], words);
}

/** What a piece of news tells the owner, and what it makes needless. Their own doing tells them nothing. */
export function orderAlerts(order: Order, news: OrderNews): { told?: Alert; dropped?: Alert } {
  switch (news.kind) {
    case "order_placed":
      return isBuyersOwn(order) ? { told: placed(order) } : {};
    case "payment_received": {
      const receipt = order.receipts.find(({ id }) => id === news.receipt_id);
      if (receipt?.source !== "payfast") return {};
      const told = received(order, receipt);
      return cameWithOrder(order, receipt) ? { told, dropped: placed(order) } : { told };
    }
    case "details_given": {
      const words = { title: "A buyer gave their details", body: `For ${order.reference}.` };
      return { told: about(order, "details", ["reply"], words) };
    }
    case "order_cancelled":
      return { dropped: placed(order) };
    default:
      return {};
  }
}
