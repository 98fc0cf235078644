import { expect, onTestFinished, test } from "vitest";
import {
  act,
  aPaidOrder,
  client,
  connect,
  jobsOf,
  ok,
  placeOrder,
  runJob,
} from "../builders/index.ts";
import { anUpload, aQuote, changeEstimator, part, quoteView, upload } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const requestWith = async (file) => aQuote(api, { uploads: [{ id: file.id }] });
const answer = (quote, action, body = {}) =>
  ok(api.admin.post(`/admin/shop/quotes/${quote.id}/${action}`, body));
const ago = (days: number) => new Date(Date.now() - days * 86_400_000);
const leave = (quote, days) =>
  api.sql("update quote set updated_at = $2 where id = $1", [quote.id, ago(days)]);

async function isKept({ id }) {
  await api.sql("update quote_upload set created_at = $2 where id = $1", [id, ago(500)]);
  await runJob(api, "clear-uploads");
  return (await client(api.shop).get(`/files/${id}`)).status === 200;
}

test.each([
  ["declined", 30, (quote) => answer(quote, "decline")],
  ["unanswered", 180, () => undefined],
  ["priced and never ordered", 180, (quote) => answer(quote, "price", { name: "Cube", price: 90 })],
])("the file of a request that is %s is kept for %i days", async (_state, days, reply) => {
  const file = await anUpload(api);
  const quote = await requestWith(file);
  await reply(quote);

  await leave(quote, days - 1);
  expect(await isKept(file)).toBe(true);
  await leave(quote, days + 1);
  expect(await isKept(file)).toBe(false);

  expect((await quoteView(api, quote)).files).toMatchObject([
    { name: "cube.stl", is_expired: true },
  ]);
  await ok(api.admin.delete(`/admin/shop/quotes/${quote.id}`));
});

test("an order keeps its files while it is open, however old, and for 90 days after", async () => {
  const [own, quoted] = [await anUpload(api), await anUpload(api)];
  const quote = await requestWith(quoted);
  const { id, url } = (await answer(quote, "price", { name: "Cube", price: 90 })).quote
    .custom_print;
  const print = { custom_print_id: id, key: new URL(url).searchParams.get("key"), quantity: 1 };
  const { reference } = await aPaidOrder(api, { items: [part(own), print] });
  const close = (days) =>
    api.sql("update shop_order set closed_at = $2 where reference = $1", [reference, ago(days)]);
  const kept = async () => [await isKept(own), await isKept(quoted)];
  await leave(quote, 400);

  expect(await kept()).toEqual([true, true]);
  await ok(act(api, { reference }, "status", { status: "received" }));
  await close(89);
  expect(await kept()).toEqual([true, true]);
  await close(91);
  expect(await kept()).toEqual([false, false]);
  await ok(api.admin.get(`/admin/shop/orders/${reference}`));
});

test("a declined file stays while an order needs it", async () => {
  const file = await anUpload(api);
  const quote = await requestWith(file);
  await answer(quote, "decline");
  await leave(quote, 400);
  await placeOrder(api, { items: [part(file)] });

  expect(await isKept(file)).toBe(true);
});

test("claimed files count towards the room, and Today warns before uploads are refused", async () => {
  const pdf = (bytes) => upload(api, "drawing.pdf", "%PDF-1.4\n".padEnd(bytes, " "));
  const warning = async () => (await ok(api.admin.get("/admin/shop/today"))).today.storage;
  await requestWith((await ok(pdf(5e6))).upload);
  const [{ held }] = await api.sql(
    "select sum(greatest(bytes, 32768))::float8 as held from quote_upload where expired_at is null",
  );
  expect(await warning()).toBeNull();

  await changeEstimator(api, { storage_gb: (held + 1e6) / 1024 ** 3 }, onTestFinished);

  expect(await warning()).toEqual({ bytes: held, most_bytes: held + 1e6 });
  const replies = await Promise.all([pdf(6e5), pdf(6e5), pdf(6e5)]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 503, 503]);
});

test("the privacy notice states the owner's days", async () => {
  await changeEstimator(api, { keep_declined_days: 12 }, onTestFinished);

  await expect
    .poll(async () => (await client(api.shop).get("/privacy")).text)
    .toContain("12 days after we decline");
});

test("a file stays for a print that anyone can buy, and for a new price after an old order", async () => {
  const [onSale, again] = [await anUpload(api), await anUpload(api)];
  const first = await requestWith(onSale);
  const { id } = (await answer(first, "price", { name: "Cube", price: 90 })).quote.custom_print;
  await ok(api.admin.post(`/admin/shop/custom-prints/${id}`, { is_private: false }));
  await leave(first, 400);
  const { reference } = await aPaidOrder(api, { items: [part(again)] });
  await api.sql("update shop_order set closed_at = $2 where reference = $1", [reference, ago(91)]);
  await answer(await requestWith(again), "price", { name: "Cube", price: 90 });

  expect([await isKept(onSale), await isKept(again)]).toEqual([true, true]);
});

test("an order from an old link tells the owner that its file has been erased", async () => {
  const file = await anUpload(api);
  const quote = await requestWith(file);
  const { id, url } = (await answer(quote, "price", { name: "Cube", price: 90 })).quote
    .custom_print;
  await leave(quote, 400);
  expect(await isKept(file)).toBe(false);

  const order = await aPaidOrder(api, {
    items: [{ custom_print_id: id, key: new URL(url).searchParams.get("key"), quantity: 1 }],
  });

  expect(await jobsOf(api, order)).toMatchObject([
    { files: [{ name: "cube.stl", is_expired: true }] },
  ]);
});
