import { setTimeout } from "node:timers/promises";
import {
  act,
  ageOrder,
  type Api,
  aProduct,
  connect,
  ok,
  placeOrder,
  runJob,
  singles,
  THREE_PACK,
  TO_DOOR,
} from "../builders/index.ts";
import { type OwnShop, startShop } from "../shop/index.ts";
import { copyRows } from "./copy-rows.ts";
import { productText, seededRandom } from "./words.ts";

export interface BenchShop extends Api {
  shop: OwnShop;
  /** All that are on sale, as the store API lists them. */
  products: any[];
  /** Has stock for any number of orders. */
  plenty: any;
}

export interface Size {
  products: number;
  orders: number;
}

export const SMALL: Size = { products: 200, orders: 200 };
export const LARGE: Size = { products: 2000, orders: 20_000 };

const OPEN_ORDERS = 50;
const NEXT_SERIAL = "((select max(serial) from invoice) + n)";

async function listProducts(api: Api): Promise<any[]> {
  const products: any[] = [];
  for (let count = 1; products.length < count;) {
    const page = await ok(
      api.store.get(`/store/catalog/products?limit=100&offset=${products.length}`),
    );
    products.push(...page.products);
    count = page.count;
  }
  return products;
}

/** Beside the demo's own: a single and a 3-pack each, with pictures, a category and words of their own. */
async function addProducts(api: Api, count: number): Promise<any> {
  const samples = await listProducts(api);
  const { images, categories } = samples.find((sample) => sample.images.length > 1);
  let original: any;
  await copyRows(api, {
    copies: count - samples.length - 1,
    async make() {
      const fields = { images, category_ids: [categories[0].id], bundles: [THREE_PACK] };
      original = await aProduct(api, { ...fields, stock: 1_000_000 });
      return [original.handle];
    },
  });
  const copies = await api.sql("select id from product where id like $1 || '_%'", [original.id]);
  const random = seededRandom(1);
  await api.sql(
    `update product set title = text.title, description = text.description
     from json_to_recordset($1) text(id text, title text, description text) where text.id = product.id`,
    [JSON.stringify(copies.map(({ id }) => ({ id, ...productText(random) })))],
  );
  return original;
}

async function untilMessagesAreSent(api: Api): Promise<void> {
  const hurry = "update outbox_message set send_after = now() where state = 'queued' returning id";
  while ((await api.sql(hurry)).length > 0) await setTimeout(300);
}

/** Paid, an hour apart, and all but the newest fifty received and closed. */
async function addOrders(api: Api, count: number): Promise<void> {
  const items = [singles(await aProduct(api, { stock: null, lead_days: 3 }))];
  for (const [copies, isClosed] of [
    [count - OPEN_ORDERS - 1, true],
    [OPEN_ORDERS - 1, false],
  ] as const) {
    const hours = `(n + ${isClosed ? 500 : 0}) * interval '1 hour'`;
    const dated = (format: string) => `to_char(now() - ${hours}, '${format}')`;
    await copyRows(api, {
      copies,
      async make() {
        const order = await placeOrder(api, { items, delivery: TO_DOOR });
        await ok(act(api, order, "paid", { paid: true }));
        if (isClosed) {
          await ok(act(api, order, "status", { status: "received" }));
          await ageOrder(api, order, "15 days");
          await runJob(api, "tend-orders");
        }
        await untilMessagesAreSent(api);
        const [row] = await api.sql("select email from shop_order where reference = $1", [
          order.reference,
        ]);
        return [order.reference, row.email];
      },
      changes: {
        shop_order: `'placed_at', now() - ${hours}, 'customer_name', md5(n::text),
          'search_text', md5(n::text) || ' thandi example pretoria'`,
        shop_order_receipt: `'at', now() - ${hours}`,
        report_goods: `'day', ${dated("YYYY-MM-DD")}`,
        report_payment: `'day', ${dated("YYYY-MM-DD")}, 'month', ${dated("YYYY-MM")}`,
        invoice: `'serial', ${NEXT_SERIAL}, 'id', 'INV-' || lpad(${NEXT_SERIAL}::text, 5, '0'),
          'issued_at', now() - ${hours}`,
        outbox_message: "'html', null",
      },
    });
  }
}

/** A throwaway demo shop of the given size, restarted so that it holds nothing from being filled. */
export async function startBenchShop(size: Size): Promise<BenchShop> {
  console.log(`\nMaking a shop with ${size.products} products and ${size.orders} orders…`);
  const shop = await startShop();
  try {
    const filling = await connect(shop);
    const plenty = await addProducts(filling, size.products - 1);
    await addOrders(filling, size.orders);
    await filling.sql("vacuum analyze");
    await shop.restart();
    const api = await connect(shop);
    return { ...api, shop, plenty, products: await listProducts(api) };
  } catch (error) {
    await shop.stop();
    throw error;
  }
}
