import { ledgerOf } from "../money/ledger.ts";
import { couldClearBy, ownerReceiptFor, ownerReceipts } from "../money/statement-credit.ts";
import type { Order } from "../order/order.ts";
import { likenessTo, wordsOf } from "./payer.ts";
import { type Alike, PayerIndex } from "./payer-index.ts";
import type { Credit } from "./statement.ts";

export function waitsFor(order: Order, { cents }: Credit): boolean {
  const { due, dueNow } = ledgerOf(order);
  return cents === due || cents === dueNow;
}

function isMarkedWith(order: Order, credit: Credit): boolean {
  const mark = ownerReceiptFor(order, credit);
  return mark !== undefined && couldClearBy(mark, credit.date);
}

/**
 * Gives the function that finds the two likeliest orders for a credit: by name, then one that was
 * marked with its amount, then the oldest. `latest` gives an order with the credits tried on it so
 * far. Ask about the oldest credit first, since an order that is past fitting is then forgotten.
 */
export function guesser(
  orders: Order[],
  latest: (order: Order) => Order,
): (credit: Credit) => Order[] {
  const oldestFirst = orders.toSorted((a, b) => Date.parse(a.placed_at) - Date.parse(b.placed_at));
  const ages = new Map(oldestFirst.map((order, at) => [order, at]));
  const [waiting, marked] = [new PayerIndex<Order>(), new PayerIndex<Order>()];
  for (const order of oldestFirst) {
    const { due, dueNow } = ledgerOf(order);
    const marks = ownerReceipts(order).map(({ cents }) => cents);
    for (const cents of new Set([due, dueNow, ...marks])) waiting.add(cents, order);
    for (const cents of marks) marked.add(cents, order);
  }

  function oldestTwo(alike: Alike<Order>, credit: Credit, fits: typeof waitsFor): Order[] {
    const found: Order[] = [];
    for (const order of alike) {
      const now = latest(order);
      if (fits(now, credit)) found.push(order);
      else if (ledgerOf(now).due < credit.cents) alike.delete(order);
      if (found.length === 2) break;
    }
    return found;
  }

  return (credit) => {
    const words = wordsOf(credit.text);
    const fitting = new Set([
      ...waiting.find(credit).flatMap((alike) => oldestTwo(alike, credit, waitsFor)),
      ...marked.find(credit).flatMap((alike) => oldestTwo(alike, credit, isMarkedWith)),
    ]);
    return [...fitting]
      .map((order) => ({
        order: latest(order),
        score: likenessTo(order)(words),
        mark: Number(isMarkedWith(latest(order), credit)),
        age: ages.get(order) ?? 0,
      }))
      .sort((a, b) => b.score - a.score || b.mark - a.mark || a.age - b.age)
      .slice(0, 2)
      .map(({ order }) => order);
  };
}
