import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import {
  aCustomer,
  act,
  type Api,
  aProduct,
  linkOf,
  packs,
  place,
  replace,
  review,
  singles,
  THREE_PACK,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { aNotice, notify } from "../stand-ins/payfast.ts";
import { ownerTraffic, type OwnerWork } from "./owner-traffic.ts";

const SHOPPERS = 3;
const STOCK = 9000;
const RETRY_MS = 250;

/** One basket, and what the shop has acknowledged about it. */
export interface Visit {
  reference: string;
  email: string;
  units: number;
  total: number;
  placed?: boolean;
  cancelled?: boolean;
  payment?: { source: "payfast" | "owner"; id?: string };
  isReplacement?: boolean;
}

export interface Acknowledged {
  product: any;
  stock: number;
  visits: Visit[];
  owner: OwnerWork;
  /** Answers other than success or 503. There should be none. */
  surprises: string[];
}

/**
 * Shoppers who order without pause, each request at the next server. Most pay by PayFast, some by
 * transfer, and some cancel. The owner edits some orders, sends links, sells for cash, and sends some of that again.
 * Like people and PayFast, they repeat what gets no answer.
 */
export async function startTraffic(servers: Api[]) {
  const product = await aProduct(servers[0], { price: 99.99, stock: STOCK, bundles: [THREE_PACK] });
  const owner = await ownerTraffic(servers[0], ask);
  const seen: Acknowledged = {
    product,
    stock: STOCK,
    visits: [],
    owner: owner.done,
    surprises: [],
  };
  const leaving = new AbortController();
  let [turn, visitsBegun, stopping] = [0, 0, false];

  /** Gives the body of the first success, or null after a refusal or the last try. */
  async function ask(what: string, send: (api: Api) => Promise<any>, tries = Infinity) {
    for (; tries > 0 && !leaving.signal.aborted; tries--) {
      const reply = await send(servers[turn++ % servers.length]).catch(() => ({ status: 503 }));
      if (reply.status === 200) return reply.body ?? {};
      if (reply.status !== 503) seen.surprises.push(`${what}: ${reply.status} ${reply.text}`);
      await sleep(RETRY_MS);
      if (reply.status < 500) break;
    }
    return null;
  }

  async function payByCard(visit: Visit, times: number) {
    const id = String(randomInt(1e12));
    const notice = aNotice(visit, { pf_payment_id: id });
    const send = async ({ shop }: Api) => ({ status: await notify(shop, notice) });
    const answers = await Promise.all(Array.from({ length: times }, () => ask("notify", send)));
    if (answers.some(Boolean)) visit.payment = { source: "payfast", id };
  }

  async function sellAndReplace(n: number) {
    const customer = aCustomer();
    const payment = { method: "cash" };
    const sale = {
      request_id: unique(),
      items: [singles(product, 2)],
      customer,
      payment,
      handed_over: true,
    };
    const { order } =
      (await ask("sell", (api) => api.admin.post("/admin/shop/orders", sale))) ?? {};
    if (!order) return;
    const visit = {
      reference: order.reference,
      email: customer.email,
      total: order.total,
      placed: true,
    };
    seen.visits.push({ ...visit, units: 2, payment: { source: "owner" } });
    if (n % 8 === 1) return;

    const request = { request_id: unique() };
    const again = await ask("replace", (api) => replace(api, order, request));
    if (again)
      seen.visits.push({
        ...visit,
        reference: again.order.reference,
        total: 0,
        units: 1,
        isReplacement: true,
      });
  }

  async function sendLink() {
    const customer = aCustomer();
    const entered = { request_id: unique(), items: [singles(product)], customer };
    const { order } =
      (await ask("link", (api) => api.admin.post("/admin/shop/orders", entered))) ?? {};
    if (!order) return;
    const { reference, key } = linkOf(order);
    const total = order.total + 60;
    const details = {
      key,
      customer,
      delivery: TO_LOCKER,
      payment_method: "payfast",
      expected_total: total,
      accepted_terms: true,
    };
    const visit: Visit = { reference, total, email: customer.email, units: 1, placed: true };
    seen.visits.push(visit);
    if (
      await ask("complete", (api) =>
        api.store.post(`/store/tracking/${reference}/details`, details),
      )
    )
      await payByCard(visit, 1);
  }

  async function addOne(visit: Visit) {
    const { order } =
      (await ask("read", (api) => api.admin.get(`/admin/shop/orders/${visit.reference}`))) ?? {};
    if (!order) return;
    const [first, ...rest] = order.items.map(({ id, quantity }) => ({ id, quantity }));
    const request = {
      request_id: unique(),
      revision: 1,
      items: [{ ...first, quantity: first.quantity + 1 }, ...rest],
    };
    const edited = await ask("edit", (api) => act(api, visit, "edit", request));
    if (edited) Object.assign(visit, { units: visit.units + 1, total: edited.order.total });
  }

  async function shopOnce(n: number) {
    if (n % 4 === 1) return sellAndReplace(n);
    if (n % 12 === 7) return sendLink();
    const customer = aCustomer();
    const [count, packCount] = [1 + (n % 2), n % 3 === 0 ? 1 : 0];
    const items = [singles(product, count), ...(packCount ? [packs(product)] : [])];
    const { checkout } = (await ask("review", (api) => review(api, items, { customer }))) ?? {};
    if (!checkout) return;
    const { reference, total } = checkout;
    const visit: Visit = { reference, total, email: customer.email, units: count + 3 * packCount };
    seen.visits.push(visit);

    const payment_method = n % 5 === 3 ? "bank-transfer" : "payfast";
    // One in seven gives up at the first failure, and leaves the shop to clear up by itself.
    const tries = n % 7 === 6 ? 1 : Infinity;
    const placed = await ask("place", (api) => place(api, checkout, { payment_method }), tries);
    if (!placed) return;
    visit.placed = true;
    if (n % 3 === 2) await addOne(visit);

    if (n % 5 === 4) {
      const path = `/store/tracking/${reference}/cancel`;
      const { key } = placed.order;
      visit.cancelled = Boolean(await ask("cancel", (api) => api.store.post(path, { key })));
    } else if (payment_method === "payfast") {
      await payByCard(visit, 1 + (n % 2));
    } else if (await ask("mark paid", (api) => act(api, visit, "paid", { paid: true }))) {
      visit.payment = { source: "owner" };
    }
  }

  const shoppers = Array.from({ length: SHOPPERS }, async () => {
    while (!stopping) await shopOnce(visitsBegun++);
  });
  const working = (async () => {
    while (!stopping) await owner.round();
  })().catch((error) => seen.surprises.push(`The owner had to stop: ${error}`));
  const placedCount = () => seen.visits.filter(({ placed }) => placed).length;

  return {
    /** By default, more than can have been under way, which shows that the shop is selling. */
    async moreOrders(count = SHOPPERS + 1) {
      const wanted = placedCount() + count;
      const state = () => placedCount() >= wanted || seen.surprises.slice(-3);
      await expect.poll(state, { timeout: 150_000, interval: 20 }).toBe(true);
    },
    /** Lets each shopper finish. */
    async stop() {
      stopping = true;
      await Promise.all([...shoppers, working]);
      return seen;
    },
    async [Symbol.asyncDispose]() {
      stopping = true;
      leaving.abort();
    },
  };
}
