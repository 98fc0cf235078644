import { balanceSentence, isBalanceAsked } from "../money/balance.ts";
import { ledgerOf } from "../money/ledger.ts";
import type { BankTransfer } from "../money/schemas.ts";
import type { OrderNews } from "../order/change.ts";
import { leftToBuyer } from "../order/completing.ts";
import { givenName, type Order } from "../order/order.ts";
import { type OrderStatus, statusLabel } from "../order/status.ts";
import type { Settings } from "../platform/settings.ts";
import { formatDateTime } from "../values/calendar.ts";
import { reviewableProducts } from "../review/reviewing.ts";
import { formatCents, formatRand } from "../values/rand.ts";
import type { Block, Letter } from "./email-layout.ts";
import { deliveryBlock, itemsBlock } from "./order-summary.ts";
import { correctionSentence, type WaybillCorrection } from "./waybill-correction.ts";

export interface LetterFacts {
  order: Order;
  shop: Settings;
  /** The order's own page, with its key. */
  url: string;
  bankTransfer: BankTransfer | null;
  payBy: string | null;
  correction: WaybillCorrection | null;
}

const say = (paragraph: string): Block => ({ paragraph });

function waysToPay({ order, bankTransfer, payBy }: LetterFacts): Block[] {
  const { dueNow } = ledgerOf(order);
  if (dueNow === 0 || order.confirming) return [];
  const deadline = payBy
    ? [say(`Please pay by ${formatDateTime(payBy)}. After that, the order is cancelled.`)]
    : [];
  if (leftToBuyer(order)) {
    return [
      say("Please check your details on your order's page, and pay from there."),
      ...deadline,
    ];
  }
  if (!bankTransfer) {
    return [
      say(
        `If you have not paid yet, you can pay the ${formatCents(dueNow)} from your order's page.`,
      ),
      ...deadline,
    ];
  }
  const account: Block = {
    title: "Pay by bank transfer",
    rows: [
      ["Bank", bankTransfer.bank],
      ["Account name", bankTransfer.account_name],
      ["Account number", bankTransfer.account_number],
      ["Branch code", bankTransfer.branch_code],
      ["Reference", bankTransfer.reference],
    ],
    total: ["Amount", formatRand(bankTransfer.amount)],
  };
  return [account, ...deadline];
}

function howToPay(facts: LetterFacts): Block[] {
  const { order } = facts;
  const balance = balanceSentence(order);
  if (balance) return [say(balance), ...(isBalanceAsked(order) ? waysToPay(facts) : [])];
  const { due, dueNow } = ledgerOf(order);
  const deposit = `We start once the deposit is in, of which ${formatCents(dueNow)} is to pay. The rest is due when the printing is done.`;
  return [...(dueNow < due ? [say(deposit)] : []), ...waysToPay(facts)];
}

function moneyComingBack(order: Order): Block[] {
  const { owedBack } = ledgerOf(order);
  if (owedBack === 0) return [];
  return [
    order.status === "cancelled"
      ? say(`The order is cancelled, so we will refund the ${formatCents(owedBack)} that you paid.`)
      : say(
          `That is ${formatCents(owedBack)} more than the order's total. We will be in touch about it.`,
        ),
  ];
}

const PROGRESS: Partial<Record<OrderStatus, string>> = {
  confirmed: "Your order is confirmed, and is in the queue for the printer.",
  started_printing: "We have started printing your order.",
  finished_printing: "Your order has finished printing. Next, we check it and pack it.",
  packed: "Your order is packed.",
  received: "Your order has reached you. We hope that you enjoy it!",
};

function handedOver({ order, shop }: LetterFacts, waybill: string | null): Block[] {
  const { method } = order.delivery;
  const where = deliveryBlock(order, shop);
  if (method === "free-collection") return [say("Your order is ready for you to collect."), where];
  const onItsWay = say(`Your order is on its way.${waybill ? ` Waybill number: ${waybill}` : ""}`);
  const pin = say(
    "Pudo sends you a PIN when it is in the locker. Please fetch it within 36 hours.",
  );
  return method === "locker-to-locker" ? [onItsWay, where, pin] : [onItsWay, where];
}

const CANCELLED_BY = {
  buyer: "We have cancelled your order, as you asked.",
  owner: "We have cancelled your order. If you did not expect this, please contact us.",
  expiry: "We did not receive your payment in time, so your order has been cancelled.",
};

function opening({ replaces, status }: Order): [heading: string, Block] {
  if (replaces) {
    const free = `We are sending these again for order ${replaces}. There is nothing to pay.`;
    return ["Your replacement", say(free)];
  }
  const next = status === "received" ? "" : ", and will tell you how it is coming along";
  return ["Thank you for your order", say(`We have your order${next}.`)];
}

function contents(news: OrderNews, facts: LetterFacts): [heading: string, ...Block[]] {
  const { order, shop } = facts;
  switch (news.kind) {
    case "order_placed":
      return [...opening(order), ...howToPay(facts), itemsBlock(order), deliveryBlock(order, shop)];
    case "details_given":
      return [
        "We have your details",
        say("Thank you. Here is your order, with its delivery and final total."),
        ...howToPay(facts),
        itemsBlock(order),
        deliveryBlock(order, shop),
      ];
    case "payment_received": {
      const cents = order.receipts.find(({ id }) => id === news.receipt_id)?.cents ?? 0;
      const { due, deposit } = ledgerOf(order);
      const rest = due > 0 && deposit === 0 ? ` ${formatCents(due)} is still due.` : "";
      return [
        "Payment received",
        say(`Thank you: we have received your payment of ${formatCents(cents)}.${rest}`),
        ...howToPay(facts),
        ...moneyComingBack(order),
      ];
    }
    case "order_amended": {
      const changes = order.charges.find(({ id }) => id === news.charge_id)?.summary ?? "";
      const { due, held, owedBack } = ledgerOf(order);
      const paid = `You have paid ${formatCents(held)}`;
      return [
        "Your order has changed",
        say(changes),
        itemsBlock(order),
        ...(held > 0 && due > 0 && !balanceSentence(order)
          ? [say(`${paid}, so ${formatCents(due)} is still due.`)]
          : []),
        ...(owedBack > 0 ? [say(`${paid}.`), ...moneyComingBack(order)] : howToPay(facts)),
        deliveryBlock(order, shop),
      ];
    }
    case "rest_written_off":
      return ["Nothing more to pay", say("We have accepted your payment as payment in full.")];
    case "status_changed": {
      if (facts.correction) {
        const sentence = say(correctionSentence(facts.correction));
        return ["Corrected waybill number", sentence, deliveryBlock(order, shop)];
      }
      const sentence = PROGRESS[news.status];
      return [
        statusLabel(news.status, order.delivery.method),
        ...(sentence ? [say(sentence)] : handedOver(facts, news.waybill_number)),
        ...(isBalanceAsked(order) ? howToPay(facts) : []),
      ];
    }
    case "payment_reminder":
      return [
        "Payment reminder",
        say("We are holding your order, but have not seen your payment yet."),
        ...howToPay(facts),
      ];
    case "order_cancelled":
      return ["Order cancelled", say(CANCELLED_BY[news.by]), ...moneyComingBack(order)];
    case "refund_made":
      return [
        "Refund made",
        say(
          `We have refunded ${formatCents(news.cents)}. It can take a few business days to reach you.`,
        ),
      ];
  }
}

export function buyerLetter(news: OrderNews, facts: LetterFacts): Letter {
  const { order, url } = facts;
  const [heading, ...blocks] = contents(news, facts);
  // A deleted order has no page.
  // Over the counter, the receipt is the only message.
  const hasArrived =
    news.kind === "status_changed"
      ? news.status === "received"
      : news.kind === "payment_received" && order.source === "owner";
  const review =
    hasArrived && reviewableProducts(order).length > 0
      ? [{ button: "Write a review", url: `${url}#reviews` }]
      : [];
  const link = order.removed_at ? [] : [...review, { button: "View your order", url }];
  return {
    subject: `${heading} (${order.reference})`,
    heading,
    blocks: [say(`Hi ${givenName(order.customer)},`), ...blocks, ...link],
  };
}
