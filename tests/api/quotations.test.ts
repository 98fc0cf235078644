import { describe, expect, onTestFinished, test } from "vitest";
import { pdfText, setVatNumber } from "../builders/books.ts";
import {
  act,
  aPaidOrder,
  aProduct,
  client,
  connect,
  jobsOf,
  ok,
  ownerView,
  runJob,
  singles,
  TO_DOOR,
  unique,
} from "../builders/index.ts";
import {
  accept,
  aQuotation,
  endValidity,
  KNOBS,
  quotationView,
  quoteFor,
  replyTo,
} from "../builders/quotations.ts";
import { anUpload, aQuote, quoteEmails, quoteView, upload } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

const answer = (quote, action, body = {}) =>
  api.admin.post(`/admin/shop/quotes/${quote.id}/${action}`, body);
const draftOf = async ({ id }) =>
  (await ok(api.admin.get(`/admin/shop/quotes/${id}/quotation`))).draft;
const pdfOf = async ({ pdf_url }) =>
  pdfText(new Uint8Array(await (await fetch(pdf_url)).arrayBuffer()));
const ordersOf = async (quotation) => (await quoteView(api, quotation)).orders;
const aDrawing = async () => (await ok(upload(api, "drawing.pdf", "%PDF-1.4\n"))).upload;

describe("the owner's quotation", () => {
  test("starts from the request's files at their estimates, with one set-up fee", async () => {
    const [knob, drawing] = [await anUpload(api, "big_knob.stl"), await aDrawing()];
    const uploads = [
      { id: knob.id, quantity: 80, material: "PETG", color: "Red" },
      { id: drawing.id },
    ];
    const quote = await aQuote(api, { uploads });

    const draft = await draftOf(quote);

    expect(draft.lines).toMatchObject([
      {
        title: "big knob",
        upload_id: knob.id,
        quantity: 80,
        choice: { material: "PETG", color: "Red" },
      },
      { title: "Set-up", to_print: false },
    ]);
    expect(draft.lines[0].unit_price).toBeCloseTo(quote.files[0].estimate.copy_price, 1);
    expect(draft.unused).toMatchObject([{ upload_id: drawing.id, unit_price: 0 }]);
    expect(draft.lead_days).toBeGreaterThan(5);
  });

  test("is numbered, e-mailed and worded as an offer, and a change is a revision beside the old one", async () => {
    await setVatNumber(api);
    onTestFinished(() => setVatNumber(api, null));
    const quote = await aQuote(api, { phone: "082 000 0002" });
    const first = await aQuotation(
      api,
      { deposit_percent: 50, note: "<b>Black</b> & smooth" },
      quote,
    );
    await quoteEmails(api, quote);
    const second = await aQuotation(api, { lines: [{ ...KNOBS, quantity: 100 }] }, quote);

    expect(first).toMatchObject({
      revision: 1,
      total: 6000,
      deposit: 3000,
      number: expect.stringMatching(/^Q-\d{5}$/),
    });
    expect(second).toMatchObject({
      id: first.id,
      key: first.key,
      number: first.number,
      revision: 2,
      total: 7500,
      deposit: 0,
    });
    const pdf = await pdfOf(first);
    for (const words of [
      "Quotation",
      first.number,
      "R 6 000.00",
      "VAT R 782.61",
      "50% deposit of R 3 000.00",
      "an offer, not an invoice",
      "<b>Black</b>",
    ])
      expect(pdf).toContain(words);
    expect(await pdfOf(second)).toContain("R 7 500.00");
    expect(await quotationView(api, first)).toMatchObject({
      state: "replaced",
      total: 6000,
      vat: 782.61,
      replaced_by: second.url,
    });
    const sent = (await quoteEmails(api, quote)).slice(2);
    expect(sent.map(({ subject }) => subject)).toEqual([
      `Quotation ${first.number}: R 6 000.00`,
      `Quotation ${first.number} revision 2: R 7 500.00`,
    ]);
    expect(sent[0].html).toContain("&lt;b&gt;Black");
    expect(decodeURIComponent((await quoteView(api, quote)).whatsapp_url)).toContain(second.url);
    expect((await ok(api.admin.get(`/admin/shop/quotes?q=${first.number}`))).quotes).toMatchObject([
      { id: quote.id },
    ]);
  });

  test("sent twice at once under one request_id is one revision", async () => {
    const [quote, request_id] = [await aQuote(api), unique()];

    const both = await Promise.all([1, 2].map(() => aQuotation(api, { request_id }, quote)));
    const changed = await quoteFor(api, quote, { request_id, deposit_percent: 10 });

    expect(both.map(({ revision }) => revision)).toEqual([1, 1]);
    expect(changed.body).toMatchObject({
      code: "already_recorded",
      message: expect.stringContaining("R 6 000.00"),
    });
  });

  test("can start from a phone call, with no e-mail address", async () => {
    const call = { name: "Sipho Example", phone: "082 000 0003", request_id: unique() };
    const [first, again] = await Promise.all(
      [1, 2].map(() => ok(api.admin.post("/admin/shop/quotes", call))),
    );
    const quotation = await aQuotation(api, {}, first.quote);
    const { order } = await ok(accept(api, quotation));
    await ok(act(api, order, "paid", { paid: true }));

    expect(again.quote.id).toBe(first.quote.id);
    expect(await quoteEmails(api, first.quote)).toEqual([]);
    expect(await jobsOf(api, order)).toMatchObject([{ title: "Knob", units: 80 }]);
  });

  test.each([
    ["lines", { lines: [] }],
    ["lines", { lines: [{ ...KNOBS, unit_price: 0 }] }],
    ["lines.0.color", { lines: [{ ...KNOBS, color: "Plaid" }] }],
    ["lines.0.unit_price", { lines: [{ ...KNOBS, unit_price: "1,299" }] }],
    ["lines.1", { lines: [KNOBS, { ...KNOBS, upload_id: "gone" }] }],
    ["lines.0", { lines: [{ ...KNOBS, variant_id: "gone" }] }],
    ["lines", { lines: [{ ...KNOBS, unit_price: 900_000 }] }],
    ["deposit_percent", { deposit_percent: 101 }],
  ])("with a fault in %s is refused", async (path, fields) => {
    const quote = await aQuote(api);

    expect((await quoteFor(api, quote, fields)).body.issues).toMatchObject([{ path }]);
    expect(await quoteView(api, quote)).toMatchObject({ status: "new", quotation: null });
  });

  test("and a one-line price replace each other, and declining withdraws either", async () => {
    const quote = await aQuote(api);
    const { custom_print } = (await ok(answer(quote, "price", { name: "Knobs", price: 900 })))
      .quote;
    const quotation = await aQuotation(api, {}, quote);
    expect((await client(api.shop).get(custom_print.url.replace(api.shop.url, ""))).status).toBe(
      404,
    );

    const priced = (await ok(answer(quote, "price", { name: "Knobs", price: 900 }))).quote;
    expect(await quotationView(api, quotation)).toMatchObject({
      state: "replaced",
      replaced_by: priced.custom_print.url,
    });

    const next = await aQuotation(api, {}, quote);
    await ok(answer(quote, "decline"));
    expect((await accept(api, next)).body.message).toContain("has been withdrawn");
  });
});

describe("its customer", () => {
  test("needs the key", async () => {
    const quotation = await aQuotation(api);
    const wrong = { ...quotation, key: "wrong" };

    const replies = await Promise.all([
      api.store.get(`/store/quotations/${wrong.id}`),
      client(api.shop).get(`/quotations/${wrong.id}/1?key=wrong`),
      client(api.shop).get(`/quotation/${wrong.id}?key=wrong`),
      accept(api, wrong),
      replyTo(api, wrong, "decline"),
      replyTo(api, wrong, "change", { message: "More" }),
    ]);

    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
  });

  test("asks for a change with a new file, which reopens the request once and tells the owner", async () => {
    const quote = await aQuote(api, { message: "Knobs, please" });
    const quotation = await aQuotation(api, { deposit_percent: 30 }, quote);
    const change = {
      message: "And a lid",
      uploads: [{ id: (await anUpload(api, "lid.stl")).id, quantity: 4 }],
    };

    await Promise.all([1, 2].map(() => ok(replyTo(api, quotation, "change", change))));

    const reopened = await quoteView(api, quote);
    expect(reopened).toMatchObject({ status: "new", files: [{ name: "lid.stl" }] });
    expect(reopened.story).toMatchObject([
      { kind: "requested", message: "Knobs, please", files: [] },
      { kind: "quoted", revision: 1 },
      { kind: "change_asked", message: "And a lid", files: ["lid.stl"] },
    ]);
    const told = (await quoteEmails(api, quote)).filter(({ subject }) =>
      subject.includes("asks for a change"),
    );
    expect(told).toMatchObject([{ audience: "owner", text: expect.stringContaining("And a lid") }]);
    expect(await draftOf(quote)).toMatchObject({
      deposit_percent: 30,
      lines: [KNOBS, { title: "lid", quantity: 4 }],
    });
    expect(await quotationView(api, quotation)).toMatchObject({
      state: "open",
      change_asked: true,
    });
  });

  test("declines, and can ask for it again", async () => {
    const quotation = await aQuotation(api);

    await Promise.all(
      [1, 2].map(() => ok(replyTo(api, quotation, "decline", { message: "Too dear" }))),
    );

    expect((await quoteView(api, quotation)).status).toBe("declined");
    expect(
      (await quoteEmails(api, quotation)).filter(({ text }) => text.includes("Too dear")),
    ).toHaveLength(1);
    expect((await accept(api, quotation)).status).toBe(409);
    await ok(replyTo(api, quotation, "change", { message: "We will take it after all" }));
    await ok(accept(api, await aQuotation(api, {}, quotation)));
  });

  test("has until the end of its last day, and Today shows it in the days before", async () => {
    const quotation = await aQuotation(api);
    const isListed = async (days: number) => {
      await endValidity(api, quotation, days);
      const { today } = await ok(api.admin.get("/admin/shop/today"));
      return today.expiring_quotations.some(({ id }) => id === quotation.id);
    };

    expect([await isListed(4), await isListed(3), await isListed(0), await isListed(-1)]).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect((await accept(api, quotation)).body).toMatchObject({
      code: "not_allowed",
      message: expect.stringContaining("expired on"),
    });
    await endValidity(api, quotation, 0);
    await ok(accept(api, quotation));
    expect(await isListed(0)).toBe(false);
  });
});

describe("accepting", () => {
  test("makes one order however often it is sent, with a job for each part and none for design", async () => {
    const [knob, drawing, later] = [
      await anUpload(api),
      await aDrawing(),
      await anUpload(api, "later.stl"),
    ];
    const quote = await aQuote(api, {
      uploads: [{ id: knob.id, material: "PETG", color: "Red", infill: 30 }, { id: drawing.id }],
    });
    const lines = [
      { ...KNOBS, upload_id: knob.id },
      {
        title: "Bracket",
        quantity: 2,
        unit_price: 100,
        upload_id: drawing.id,
        material: "TPU",
        color: "blue",
      },
      { title: "Sent by chat", quantity: 1, unit_price: 50, upload_id: later.id },
      { title: "Design time", quantity: 2, unit_price: 350 },
    ];
    const quotation = await aQuotation(api, { lines, lead_days: 12 }, quote);

    const replies = await Promise.all([1, 2, 3].map(() => ok(accept(api, quotation))));
    const { order } = replies[0];
    const changed = await accept(api, quotation, { delivery: TO_DOOR });
    await ok(act(api, order, "paid", { paid: true }));

    expect(replies.map((reply) => reply.order)).toEqual([order, order, order]);
    expect(changed.body).toMatchObject({
      code: "already_recorded",
      message: expect.stringContaining(order.reference),
    });
    expect(await ownerView(api, order)).toMatchObject({
      ...{ source: "quotation", total: 6950, quotation: { number: quotation.number } },
      items: [
        { title: "Knob", infill: 30, jobs: [{ units: 80, material: "PETG", color: "Red" }] },
        { title: "Bracket", image_url: null, jobs: [{ units: 2, material: "TPU", color: "Blue" }] },
        { jobs: [{ part: "later.stl", color: null }] },
        { jobs: [] },
      ],
    });
    expect(
      (await ownerView(api, order)).promised_on >
        new Date(Date.now() + 15 * 86_400_000).toISOString(),
    ).toBe(true);
    expect(await quoteView(api, quote)).toMatchObject({ status: "paid", files: { length: 3 } });
    expect((await quotationView(api, quotation)).order).toEqual({
      reference: order.reference,
      key: order.key,
      paid: true,
    });
    expect((await client(api.shop).get(`/track/${order.reference}`)).text).not.toContain(knob.id);
  });

  test("while the owner revises, either the order or the revision wins", async () => {
    const outcomes = new Set<string>();
    for (const wait of [0, 0, 10, 30, 60, 300]) {
      const quotation = await aQuotation(api);
      const [revised, accepted] = await Promise.all([
        new Promise((resolve) => setTimeout(resolve, wait === 300 ? 0 : wait)).then(() =>
          quoteFor(api, quotation, { lines: [{ ...KNOBS, unit_price: 80 }] }),
        ),
        new Promise((resolve) => setTimeout(resolve, wait === 300 ? wait : 0)).then(() =>
          accept(api, quotation),
        ),
      ]);
      const { orders, quotation: latest } = await quoteView(api, quotation);
      outcomes.add([accepted.status, revised.status, orders.length, latest.total].join(" "));
    }

    expect(["200 409 1 6000", "409 200 0 6400"]).toEqual(expect.arrayContaining([...outcomes]));
  });

  test("an old revision is refused even at the same total, and so is a total that leaves out delivery", async () => {
    const lines = [{ ...KNOBS, quantity: 2 }];
    const old = await aQuotation(api, { lines });
    const latest = await aQuotation(api, { lines, deposit_percent: 100 }, old);
    const { total } = (await quotationView(api, latest)).methods.find(
      ({ method }) => method === TO_DOOR.method,
    );

    expect((await accept(api, old)).body).toMatchObject({
      code: "not_allowed",
      message: expect.stringContaining("replaced"),
    });
    expect((await accept(api, latest, { delivery: TO_DOOR })).body.code).toBe("total_changed");
    expect(await ordersOf(latest)).toEqual([]);
    const { payment } = await ok(accept(api, latest, { delivery: TO_DOOR, expected_total: total }));
    expect([total > 150, payment.amount]).toEqual([true, total]);
  });

  test("settles the request until its order is cancelled, and then needs a new revision", async () => {
    const quotation = await aQuotation(api);
    const { order } = await ok(accept(api, quotation));
    const refusals = await Promise.all([
      quoteFor(api, quotation),
      answer(quotation, "price", { name: "Knobs", price: 5 }),
      answer(quotation, "decline"),
      replyTo(api, quotation, "decline"),
      replyTo(api, quotation, "change", { message: "Fewer" }),
      api.admin.delete(`/admin/shop/quotes/${quotation.id}`),
    ]);
    for (const { body } of refusals) expect(body.message).toContain(order.reference);

    await ok(api.store.post(`/store/tracking/${order.reference}/cancel`, { key: order.key }));

    expect((await accept(api, quotation)).body.message).toContain("was cancelled");
    const again = await ok(accept(api, await aQuotation(api, {}, quotation)));
    expect(await ordersOf(quotation)).toEqual([{ reference: again.order.reference, paid: false }]);
  });

  test("takes a product from stock at the quoted price, and makes to order what stock cannot cover", async () => {
    const [few, many] = [await aProduct(api, { stock: 3 }), await aProduct(api, { stock: 30 })];
    const lines = [few, many].map((product) => ({ ...singles(product, 20), unit_price: 40 }));
    const quotation = await aQuotation(api, { lines });
    const stockOf = async ({ id }) =>
      (await ok(api.admin.get(`/admin/shop/products/${id}`))).product.stock;

    const { order } = await ok(accept(api, quotation));

    expect([order.total, await stockOf(few), await stockOf(many)]).toEqual([1600, 3, 10]);
  });
});

test("a quotation keeps its files while it is valid, and its order keeps the drawings too", async () => {
  const drawing = await aDrawing();
  const quotation = await aQuotation(
    api,
    { valid_days: 365 },
    await aQuote(api, { uploads: [{ id: drawing.id }] }),
  );
  const isKept = async () => {
    await api.sql("update quote set updated_at = now() - interval '300 days' where id = $1", [
      quotation.id,
    ]);
    await runJob(api, "clear-uploads");
    return (await client(api.shop).get(`/files/${drawing.id}`)).status === 200;
  };
  expect(await isKept()).toBe(true);

  const { order } = await ok(accept(api, quotation));
  await endValidity(api, quotation, -300);
  expect(await isKept()).toBe(true);

  await api.sql(
    "update shop_order set closed_at = now() - interval '91 days' where reference = $1",
    [order.reference],
  );
  expect(await isKept()).toBe(false);
});

test("the link of a one-line price leads to its order once that is paid", async () => {
  const { quote } = await ok(answer(await aQuote(api), "price", { name: "Knobs", price: 900 }));
  const { id, url } = quote.custom_print;
  const page = async () => (await fetch(url)).text();
  expect(await page()).toContain("Add to Cart");

  const order = await aPaidOrder(api, {
    items: [{ custom_print_id: id, key: new URL(url).searchParams.get("key"), quantity: 1 }],
  });

  expect(await page()).toContain(`href="/track/${order.reference}"`);
  expect(await page()).not.toContain("Add to Cart");
});

test("a form that was opened before a change was asked for is told so, and a file sent again counts once", async () => {
  const quotation = await aQuotation(api);
  const { events_seen } = await draftOf(quotation);
  const uploads = [{ id: (await anUpload(api, "lid.stl")).id }];
  for (const message of ["A lid", "A lid, please"])
    await ok(replyTo(api, quotation, "change", { message, uploads }));

  const refused = await quoteFor(api, quotation, { events_seen });

  expect(refused.body.message).toContain("They asked for a change");
  expect((await draftOf(quotation)).lines.map(({ title }) => title)).toEqual(["Knob", "lid"]);
});

test("accepting again may change how it is paid, and nothing else", async () => {
  const quotation = await aQuotation(api);
  await ok(accept(api, quotation, { payment_method: "payfast" }));

  expect((await ok(accept(api, quotation))).payment.method).toBe("bank-transfer");
  expect((await accept(api, quotation, { notes: "Ring twice" })).status).toBe(409);
});
