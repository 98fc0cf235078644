import { describe, expect, test } from "vitest";
import { downloadPdf, invoicesOf, pdfText } from "../builders/books.ts";
import {
  aCheckout,
  act,
  aCustomer,
  aPaidOrder,
  aProduct,
  aShelfProduct,
  aStandardCart,
  buyerView,
  changeProduct,
  client,
  complete,
  connect,
  edit,
  jobsOf,
  mark,
  medusaOrder,
  ok,
  ownerView,
  packs,
  place,
  placeOrder,
  replace,
  review,
  runJob,
  sdkFor,
  shelfOf,
  singles,
  THREE_PACK,
  unique,
} from "../builders/index.ts";
import { aSquarePng } from "../builders/pictures.ts";
import { anUpload } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const NAME = { label: "Name", kind: "text", required: true, max_length: 40 };
const FONT = { label: "Font", kind: "choice", choices: ["Bold", "Script"], price: 7.5 };
const PHOTO = { label: "Photo", kind: "picture" };

const keyring = await aProduct(api, {
  stock: 1000,
  bundles: [THREE_PACK],
  questions: [NAME, FONT, PHOTO],
});
const [name, font, photo] = keyring.questions.map(({ id }) => id);
const named = (answers: object, item: object = singles(keyring)) => ({ ...item, answers });

const aPhoto = async (fileName = "gran.png") => anUpload(api, fileName, await aSquarePng(8));

test("a priced answer is charged for each unit of a pack, by either cart route", async () => {
  const items = [
    named({ [name]: "Ann", [font]: "script" }, packs(keyring, 2)),
    named({ [name]: "Ben" }),
  ];

  const checkout = await aCheckout(api, items);
  const cart = await aStandardCart(api, items);

  expect(checkout.items).toMatchObject([
    {
      unit_price: 292.5,
      answers: [
        { label: "Name", value: "Ann" },
        { label: "Font", value: "Script" },
      ],
    },
    { unit_price: 100, answers: [{ label: "Name", value: "Ben" }] },
  ]);
  expect([checkout.total, cart.total]).toEqual([685, 685]);
  expect((await ok(place(api, checkout))).order.total).toBe(685);
  expect((await ownerView(api, await ok(complete(api, cart)))).total).toBe(685);
});

test("on Medusa's cart, other answers are another line, and changing one changes its price", async () => {
  const [ann, ben] = [named({ [name]: "Ann" }), named({ [name]: "Ben" })];
  const cart = await aStandardCart(api, [ann, ben, ann]);
  expect(cart.items.map(({ quantity }) => quantity).sort()).toEqual([1, 2]);
  const { id } = cart.items.find(({ quantity }) => quantity === 1);
  const change = (answers) =>
    api.store.post(`/store/carts/${cart.id}/line-items/${id}`, {
      quantity: 1,
      metadata: { answers },
    });

  expect((await change({ [font]: "Bold" })).status).toBe(400);
  expect((await ok(change({ [name]: "Ben", [font]: "Bold" }))).cart.total).toBe(307.5);
  const { store } = sdkFor(api);
  const { payment_providers } = await store.payment.listPaymentProviders({
    region_id: cart.region_id,
  });
  await store.payment.initiatePaymentSession(cart, { provider_id: payment_providers[0].id });
  expect((await ownerView(api, await ok(complete(api, cart)))).total).toBe(307.5);
});

describe.each([
  ["a missing answer", async () => ({}), name, /"Name" needs an answer/],
  ["a blank answer", async () => ({ [name]: "  " }), name, /"Name" needs an answer/],
  [
    "an overlong answer",
    async () => ({ [name]: "👩‍👩‍👧".repeat(41) }),
    name,
    /"Name" can have at most 40 characters, and this has 41/,
  ],
  [
    "an unoffered choice",
    async () => ({ [name]: "Ann", [font]: "Gothic" }),
    font,
    /"Font", choose one of Bold, Script/,
  ],
  [
    "an answer to no question",
    async () => ({ [name]: "Ann", other: "x" }),
    "other",
    /does not ask/,
  ],
  [
    "a model for a picture",
    async () => ({ [name]: "Ann", [photo]: (await anUpload(api)).id }),
    photo,
    /"Photo" needs a JPEG or PNG/,
  ],
])("%s", (_case, answersOf, id, message) => {
  test("is a 400 that names it, by either cart route", async () => {
    const answers = await answersOf();
    const items = [{ variant_id: keyring.variant_id, quantity: 1, metadata: { answers } }];
    for (const reply of [
      await review(api, [named(answers)]),
      await api.store.post("/store/carts", { items }),
    ]) {
      expect(reply.status).toBe(400);
      expect(reply.body.issues).toEqual([
        { path: `items.0.answers.${id}`, message: expect.stringMatching(message) },
      ]);
    }
  });
});

test("a question or a price that changes after Review stops the order", async () => {
  const product = await aProduct(api, { questions: [FONT] });
  const [asked] = product.questions;
  const [plain, bold] = [
    await aCheckout(api, [singles(product)]),
    await aCheckout(api, [named({ [asked.id]: "Bold" }, singles(product))]),
  ];

  await changeProduct(api, product, { questions: [{ ...asked, required: true, price: 9 }] });

  expect((await place(api, plain)).status).toBe(400);
  expect((await place(api, bold)).body.code).toBe("price_changed");
});

test("answers stay exactly as typed, and as text, wherever the order is shown, but to no stranger", async () => {
  const typed = [
    '<img src=x onerror="alert(1)">',
    "=SUM(A1:A9)",
    "👩‍👩‍👧 two  spaces",
    "שלום עולם",
    "Zoe\u0308",
  ];
  const order = await aPaidOrder(api, { items: typed.map((value) => named({ [name]: value })) });
  const expected = typed.map((value) => [{ label: "Name", value }]);
  const answersIn = (lines) => lines.map(({ answers }) => answers);

  expect(answersIn((await buyerView(api, order)).items)).toEqual(expected);
  expect(answersIn((await ownerView(api, order)).items)).toEqual(expected);
  expect(answersIn(await jobsOf(api, order))).toEqual(expected);
  const stranger = await api.store.get(`/store/tracking/${order.reference}`);
  expect(answersIn(stranger.body.tracking.items)).toEqual(typed.map(() => []));

  const written = () =>
    api.sql(
      "select text, html from outbox_message where reference = $1 and news->>'kind' = 'order_placed' and channel = 'email' and html is not null",
      [order.reference],
    );
  await expect.poll(written).not.toEqual([]);
  const [email] = await written();
  const slip = (await api.admin.get(`/admin/shop/orders/${order.reference}/packing-slip`)).text;
  for (const value of typed) expect(email.text).toContain(`Name: ${value}\n`);
  expect(email.text).toContain("cannot be returned for a change of mind");
  for (const html of [email.html, slip]) {
    expect(html).toContain("&lt;img src=x");
    expect(html).not.toContain("<img src=x");
    for (const value of typed.slice(1)) expect(html).toContain(value);
  }

  const [invoice] = await invoicesOf(api, order);
  const text = await pdfText(await downloadPdf(api, invoice));
  for (const value of [...typed.slice(0, 2), "[U+1F469]"]) expect(text).toContain(value);
});

test("a personalised unit is printed, whatever is on the shelf", async () => {
  const product = await aShelfProduct(api, { questions: [{ ...NAME, required: false }] });
  const answers = { [product.questions[0].id]: "Ann" };

  const order = await aPaidOrder(api, {
    items: [named(answers, singles(product, 3, "Red")), singles(product, 1, "Red")],
  });

  const jobs = await jobsOf(api, order);
  expect(jobs).toMatchObject([{ units: 3, answers: [{ value: "Ann" }] }]);
  expect((await shelfOf(api, product)).Red).toBe(1);
  expect((await mark(api, jobs[0], "shelved")).status).toBe(400);
});

test("an edit and a replacement keep the answers, and another answer is a new line", async () => {
  const order = await aPaidOrder(api, { items: [named({ [name]: "Ann" })] });
  const [shown] = (await ownerView(api, order)).items;

  expect((await edit(api, order, ([line]) => [named({ [name]: "Anne" }, line)])).status).toBe(400);
  await ok(
    edit(api, order, () => [{ ...shown, quantity: 2 }, named({ [name]: "Ben", [font]: "Bold" })]),
  );
  const edited = await ownerView(api, order);
  const { order: again } = await ok(replace(api, edited));

  expect([edited.total, (await medusaOrder(api, order)).total]).toEqual([307.5, 307.5]);
  expect(await jobsOf(api, again)).toMatchObject([{ answers: [{ label: "Name", value: "Ann" }] }]);
});

test("a picture is kept for as long as its order, and is erased with the customer, as their answers are", async () => {
  const [word, fileWord, customer] = [unique(), unique(), aCustomer()];
  const [sent, unused] = [await aPhoto(`${fileWord}.png`), await aPhoto()];
  const order = await aPaidOrder(api, {
    customer,
    items: [named({ [name]: word, [photo]: sent.id })],
  });
  await placeOrder(api, { customer, items: [named({ [name]: word })] }).then((other) =>
    act(api, other, "status", { status: "cancelled" }),
  );
  await ok(edit(api, order, (lines) => [...lines, named({ [name]: `${word} 2` })]));
  await api.sql(
    "update quote_upload set created_at = now() - interval '9 days' where id = any($1)",
    [[sent.id, unused.id]],
  );
  await runJob(api, "clear-uploads");

  const [{ files }] = await jobsOf(api, order);
  expect(files).toEqual([{ name: `${fileWord}.png`, url: expect.any(String) }]);
  expect((await api.admin.get(files[0].url)).status).toBe(200);
  expect((await client(api.shop).get(files[0].url)).status).toBe(401);
  expect((await client(api.shop).get(`/files/${unused.id}`)).status).toBe(404);

  await ok(act(api, order, "paid", { paid: true }));
  await ok(act(api, order, "status", { status: "received" }));
  await ok(api.admin.post("/admin/shop/erasures", { email: customer.email }));

  expect(await placesHolding(api, [word, fileWord, sent.id])).toEqual(["invoice.contents"]);
});

test("a product's questions are checked, and keep their ids", async () => {
  const change = (questions) => api.admin.post(`/admin/shop/products/${keyring.id}`, { questions });
  const faultOf = async (questions) => (await change(questions)).body.issues[0].path;

  expect(await faultOf([1, 2, 3, 4, 5, 6].map((n) => ({ ...NAME, label: `Line ${n}` })))).toBe(
    "questions",
  );
  expect(await faultOf([{ ...FONT, choices: [" "] }])).toBe("questions.0.choices");
  expect(await faultOf([NAME, { ...NAME, label: "name" }])).toBe("questions.1.label");
  expect(await faultOf([{ ...NAME, id: "other" }])).toBe("questions.0.id");
  expect((await ok(change(keyring.questions))).product.questions).toEqual(keyring.questions);
});

test("the invoice keeps a number in a right-to-left answer, and five long answers clear of the price", async () => {
  const questions = [..."ABCDE"].map((label) => ({
    label,
    kind: "text",
    required: true,
    max_length: 500,
  }));
  const product = await aProduct(api, { questions });
  const item = (values: string[]) => ({
    ...singles(product),
    answers: Object.fromEntries(product.questions.map(({ id }, at) => [id, values[at]])),
  });
  const mixed = ["שרה2024", "דן, רות", "דן & רות", "محمد علي 1999", "For דן today"];
  const order = await aPaidOrder(api, {
    items: [item(mixed), item(Array(5).fill("W".repeat(500)))],
  });

  const pdf = await downloadPdf(api, (await invoicesOf(api, order))[0]);

  const text = await pdfText(pdf);
  expect(text).toContain("2024");
  expect(text).toMatch(/1 R 100.00 R 100.00 A: W/);
});

test("an answer that shows nothing is no answer", async () => {
  const product = await aProduct(api, { questions: [NAME] });

  const reply = await review(api, [
    { ...singles(product), answers: { [product.questions[0].id]: "\u200b" } },
  ]);

  expect(reply.body.message).toContain("needs an answer");
});
