import { describe, expect, onTestFinished, test } from "vitest";
import { aCsvStatement, anInvoicedOrder, invoicesOf, sendStatement } from "../builders/books.ts";
import { aModelNumber, GALLERY } from "../builders/gallery.ts";
import {
  aCustomPrint,
  act,
  aProduct,
  changeProduct,
  connect,
  ok,
  ownerView,
  placeOrder,
  type Reply,
  stockOf,
  unique,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { aQuote, quoteEmails, quoteView } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const SHOP = "/admin/shop";

/** A form that is filled in with the first or the second of two figures. */
interface Form {
  send(figure: number, request_id: string): Promise<Reply>;
  /** The figure of each thing that the shop holds from it. */
  recorded(): Promise<unknown[]>;
}
const FIGURES = [199, 20];

const numbers = async (query: string, word: string) =>
  (await api.sql(query, [`%${word}%`])).map((row) => Number(/\d+$/.exec(row.text)![0]));

const FORMS: Record<string, (word: string) => Promise<Form>> = {
  async "Mark paid"() {
    const order = await placeOrder(api, { price: 300 });
    return {
      send: (amount, request_id) => act(api, order, "paid", { paid: true, amount, request_id }),
      recorded: async () => (await ownerView(api, order)).receipts.map(({ amount }) => amount),
    };
  },
  async "a refund"() {
    const order = await anInvoicedOrder(api, { price: 200 });
    const refund = { method: "by_hand", reason: "Arrived broken" };
    return {
      send: (amount, request_id) => act(api, order, "refunds", { ...refund, amount, request_id }),
      recorded: async () => (await ownerView(api, order)).refunds.map(({ amount }) => amount),
    };
  },
  "a product": async (word) => ({
    send: (n, request_id) =>
      api.admin.post(`${SHOP}/products`, { title: `${word} ${n}`, price: 5, stock: 1, request_id }),
    recorded: () => numbers("select title as text from product where title like $1", word),
  }),
  async "a variant"() {
    const path = `${SHOP}/products/${(await aProduct(api)).id}`;
    return {
      send: (price, request_id) =>
        api.admin.post(path, { bundles: [{ title: "3-pack", price, unit_count: 3 }], request_id }),
      recorded: async () =>
        (await ok(api.admin.get(path))).product.bundles.map(({ price }) => price),
    };
  },
  async "a difference in stock"() {
    const product = await aProduct(api, { stock: 10 });
    return {
      send: (stock, request_id) =>
        api.admin.post(`${SHOP}/products/${product.id}`, { stock, stock_was: 10, request_id }),
      recorded: async () => [await stockOf(api, product)],
    };
  },
  "a category": async (word) => ({
    send: (n, request_id) =>
      api.admin.post(`${SHOP}/categories`, { name: `${word} ${n}`, request_id }),
    recorded: () => numbers("select name as text from product_category where name like $1", word),
  }),
  "a custom print": async (name) => ({
    send: (price, request_id) =>
      api.admin.post(`${SHOP}/custom-prints`, { name, price, request_id }),
    recorded: async () =>
      (await ok(api.admin.get(`${SHOP}/custom-prints?q=${name}`))).custom_prints.map(
        ({ price }) => price,
      ),
  }),
  async "a gallery model"(word) {
    const model = { designer: "Jo", platform: "thingiverse", image_url: await aPicture(api) };
    const link = `https://www.thingiverse.com/thing:${aModelNumber()}`;
    return {
      send: (n, request_id) =>
        api.admin.post(GALLERY, { ...model, title: `${word} ${n}`, link, request_id }),
      recorded: () => numbers("select title as text from gallery_model where title like $1", word),
    };
  },
  async "a webhook"(word) {
    onTestFinished(async () => {
      await api.sql("delete from webhook_endpoint where url like $1", [`%${word}%`]);
    });
    const address = `${api.shop.env.WEBHOOK_PRIVATE_ORIGINS}/${word}`;
    return {
      send: (n, request_id) =>
        api.admin.post(`${SHOP}/webhooks`, { url: `${address}/${n}`, request_id }),
      recorded: () => numbers("select url as text from webhook_endpoint where url like $1", word),
    };
  },
  async "a quote's price"(name) {
    const quote = await aQuote(api);
    return {
      send: (price, request_id) =>
        api.admin.post(`${SHOP}/quotes/${quote.id}/price`, { name, price, request_id }),
      async recorded() {
        const { price } = (await quoteView(api, quote)).custom_print;
        const letters = (await quoteEmails(api, quote)).slice(2);
        return letters.map(({ text }) => text.includes(`R ${price}.00`) && price);
      },
    };
  },
  async "a statement's credit"() {
    const orders = { 199: await placeOrder(api), 20: await placeOrder(api) };
    const file = aCsvStatement([["A deposit", 199]]);
    return {
      send: (n, request_id) =>
        sendStatement(
          api,
          "confirm",
          file,
          [{ index: 0, reference: orders[n].reference }],
          request_id,
        ),
      async recorded() {
        const views = await Promise.all(FIGURES.map((n) => ownerView(api, orders[n])));
        return views.flatMap(({ receipts }, at) => receipts.map(() => FIGURES[at]));
      },
    };
  },
};

describe.each(Object.entries(FORMS))("%s", (_name, open) => {
  test("counts once, and refuses another body with what was recorded", async () => {
    const [form, id] = [await open(unique()), unique()];

    await Promise.all([ok(form.send(199, id)), ok(form.send(199, id))]);
    const changed = await form.send(20, id);
    await ok(form.send(199, id));

    expect(changed).toMatchObject({
      status: 409,
      body: { code: "already_recorded", message: expect.stringContaining("199") },
    });
    expect(await form.recorded()).toEqual([199]);
  });

  test("takes one of two bodies that come at once", async () => {
    const [form, id] = [await open(unique()), unique()];

    const replies = await Promise.all(FIGURES.map((figure) => form.send(figure, id)));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await form.recorded()).toEqual(FIGURES.filter((_, at) => replies[at].status === 200));
  });
});

test("a refused request leaves its id free, and another spelling is the same body", async () => {
  const order = await anInvoicedOrder(api, { price: 200 });
  const refund = (amount) =>
    act(api, order, "refunds", { method: "by_hand", amount, reason: "Broken", request_id: "one" });

  expect((await refund(500)).status).toBe(400);
  await ok(refund(199));

  expect((await ok(refund("R199,00"))).order.amount_refunded).toBe(199);
});

test("a late repeat changes nothing, whatever has happened since", async () => {
  const [order, product] = [await placeOrder(api), await aProduct(api, { stock: 10 })];
  const mark = { paid: true, amount: 100, request_id: unique() };
  const restock = { stock: 15, stock_was: 10, request_id: unique() };
  await ok(act(api, order, "paid", mark));
  const credit = aCsvStatement([[order.reference, 100]]);
  await ok(sendStatement(api, "confirm", credit, [{ index: 0, reference: order.reference }]));
  await changeProduct(api, product, restock);
  await changeProduct(api, product, { stock: 16, stock_was: 15, request_id: unique() });

  expect((await ok(act(api, order, "paid", mark))).order.amount_received).toBe(100);
  expect((await changeProduct(api, product, restock)).stock).toBe(16);
});

test("an invoice that was made out afresh is not reported as made out to another name", async () => {
  const order = await anInvoicedOrder(api);
  const request_id = unique();
  const reissue = (name) =>
    api.admin.post(`${SHOP}/invoices/${order.invoice.number}/reissue`, {
      name,
      address: "1 Main Road",
      request_id,
    });

  const [{ standing }] = await Promise.all([ok(reissue("Acme")), ok(reissue("Acme"))]);

  expect(await reissue("Acme Ltd")).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining(standing) },
  });
  expect(await invoicesOf(api, order)).toHaveLength(3);
});

test("a quote request counts once, also after its answer, and its refusal names nobody", async () => {
  const [email, request_id] = [`${unique()}@example.com`, unique()];
  const ask = (message) =>
    api.store.post("/store/quotes", { name: "Thandi", email, message, request_id });

  const replies = await Promise.all([ask("Red"), ask("Blue")]);
  const [taken, refused] = replies.toSorted((a, b) => a.status - b.status);
  await ok(api.admin.post(`${SHOP}/quotes/${taken.body.quote.id}/decline`));

  expect(refused.body).toMatchObject({ code: "already_recorded" });
  expect(refused.text).not.toMatch(/Thandi|example|Red|Blue/);
  expect(await ok(ask(taken === replies[0] ? "Red" : "Blue"))).toEqual(taken.body);
  expect(await api.sql("select from quote where email = $1", [email])).toHaveLength(1);
});

test("erasing a customer takes the name of their print out of its request's record", async () => {
  const [name, email] = [unique(), `${unique()}@example.com`];
  await aCustomPrint(api, { name, customer_email: email, request_id: unique() });
  expect(await placesHolding(api, [name])).toContain("recorded_request.summary");

  await ok(api.admin.post(`${SHOP}/erasures`, { email }));

  expect(await placesHolding(api, [name])).toEqual([]);
});
