import { describe, expect, test } from "vitest";
import { act, connect, ok, placeOrder, unique } from "../builders/index.ts";
import { anUpload, aQuote, quoteEmails, quoteView } from "../builders/quotes.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);

const answer = ({ id }, how: string, body = {}) =>
  api.admin.post(`/admin/shop/quotes/${id}/${how}`, body);
const price = async (quote, fields = {}) =>
  (await ok(answer(quote, "price", { name: "Bracket", price: 180, ...fields }))).quote;
const keyOf = ({ url }) => new URL(url).searchParams.get("key");
const openPrint = (print) => api.store.get(`/store/custom-prints/${print.id}?key=${keyOf(print)}`);
const listed = async (query: string) =>
  (await ok(api.admin.get(`/admin/shop/quotes?${query}`))).quotes.map(({ id }) => id);

describe("a quote request", () => {
  test("keeps the choices, with the server's own estimate, and e-mails both sides", async () => {
    const [model, notes] = [await anUpload(api), await anUpload(api, "notes.pdf", "%PDF-1.7")];
    const choices = { material: "petg", infill: 30, scale: 2, quantity: 3, color: "grey" };
    const { estimate } = await ok(
      api.store.get(`/store/uploads/${model.id}/estimate?${new URLSearchParams(choices)}`),
    );
    const quote = await aQuote(api, {
      name: " <b>Zoë</b>\nExample ",
      phone: "082 000 0002",
      service: "prototyping",
      message: "Visit https://spam.example",
      uploads: [{ id: model.id, ...choices, estimate: { price: 1 } }, { id: notes.id }],
    });
    expect(quote).toMatchObject({
      status: "new",
      name: "<b>Zoë</b> Example",
      phone: "+27820000002",
      estimate_total: estimate.price,
      files: [
        { name: "cube.stl", material: "PETG", color: "Gray", quantity: 3, estimate },
        { name: "notes.pdf", estimate: null },
      ],
    });

    const [owners, visitors] = await quoteEmails(api, quote);
    expect(owners.text).toContain("cube.stl (3 × Gray PETG, 30% infill, at 200%, 80 × 80 × 80 mm)");
    expect(owners.text).toContain(`${shop.url}/app/quotes/${quote.id}`);
    expect(owners.html).not.toContain("<b>");
    expect(visitors).toMatchObject({ recipient: quote.email, audience: "buyer" });
    expect(visitors.text).toContain("your 2 files");
    expect(visitors.text).not.toMatch(/spam|Zoë/);
  });

  test("sent twice, even at once, is one request; after an answer it is a new one", async () => {
    const body = {
      name: "Twice",
      email: `${unique()}@example.com`,
      phone: "",
      service: "",
      uploads: [{ id: (await anUpload(api)).id }],
    };
    const send = async () => (await ok(api.store.post("/store/quotes", body))).quote.id;
    const ids = new Set([...(await Promise.all([send(), send(), send()])), await send()]);
    expect(ids.size).toBe(1);
    const quote = await quoteView(api, { id: [...ids][0] });
    expect([quote.files.length, (await quoteEmails(api, quote)).length]).toEqual([1, 2]);

    await ok(answer(quote, "decline"));
    expect(await send()).not.toBe(quote.id);
  });

  test("names each bad field, and stores nothing", async () => {
    const { id } = await anUpload(api);
    const email = `${unique()}@example.com`;
    for (const [path, fields] of Object.entries({
      name: { name: " " },
      email: { email: "thandi" },
      phone: { phone: "12" },
      service: { service: "welding" },
      message: { message: "x".repeat(5001) },
      uploads: { uploads: Array(11).fill({ id }) },
      "uploads.1.id": { uploads: [{ id }, { id: "upl_gone" }] },
      "uploads.0.material": { uploads: [{ id, material: "gold" }] },
      "uploads.0.color": { uploads: [{ id, color: "Plaid" }] },
    })) {
      const { status, body } = await api.store.post("/store/quotes", {
        name: "A",
        email,
        ...fields,
      });
      expect([status, body.issues[0].path]).toEqual([400, path]);
    }
    expect(await listed(`q=${email}`)).toEqual([]);
  });

  test("is deleted with its e-mails and its files, but for one that another request uses", async () => {
    const [own, shared] = [await anUpload(api), await anUpload(api)];
    const quote = await aQuote(api, { uploads: [{ id: own.id }, { id: shared.id }] });
    await aQuote(api, { uploads: [{ id: shared.id }] });
    await ok(api.admin.delete(`/admin/shop/quotes/${quote.id}`));
    expect(await listed(`q=${quote.email}`)).toEqual([]);
    expect(await quoteEmails(api, quote)).toEqual([]);
    expect([(await fetch(own.url)).status, (await fetch(shared.url)).status]).toEqual([404, 200]);
  });
});

describe("the owner's answer", () => {
  test("a price makes one private print and one e-mail, however often it is sent", async () => {
    const file = await anUpload(api);
    const request = await aQuote(api, {
      phone: "0820000002",
      uploads: [{ id: file.id, color: "Red" }],
    });
    const answers = await Promise.all([1, 2, 3].map(() => price(request, { note: "By Friday." })));
    expect(new Set(answers.map(({ custom_print }) => custom_print.id)).size).toBe(1);
    const { status, custom_print: print, whatsapp_url } = answers[0];
    expect(status).toBe("quoted");
    expect((await ok(openPrint(print))).custom_print).toMatchObject({
      price: 180,
      is_private: true,
      color: "Red",
      material: "PLA",
      dimensions: "40 x 40 x 40 mm",
    });
    expect(new URL(whatsapp_url).searchParams.get("text")).toContain(`R 180.00`);
    expect(new URL(whatsapp_url).searchParams.get("text")).toContain(print.url);
    const [, , ...priced] = await quoteEmails(api, request);
    expect(priced).toMatchObject([{ subject: "Your quote for Bracket: R 180.00" }]);
    expect(priced[0].text).toContain(print.url);
    expect(priced[0].text).toContain("By Friday.");

    const again = await price(request, { price: "150,50", send_email: false });
    expect(again.custom_print).toEqual({ ...print, price: 150.5 });
    expect(await quoteEmails(api, request)).toHaveLength(3);
  });

  test("it is paid for as long as an order for its print is", async () => {
    const quote = await price(await aQuote(api));
    const { id } = quote.custom_print;
    const items = [{ custom_print_id: id, key: keyOf(quote.custom_print), quantity: 1 }];
    const order = await placeOrder(api, { items });
    const { reference } = order;
    expect(await quoteView(api, quote)).toMatchObject({
      status: "quoted",
      orders: [{ reference, paid: false }],
    });
    expect((await answer(quote, "decline")).body.message).toContain(reference);

    await ok(act(api, order, "paid", { paid: true }));
    expect(await listed(`status=paid&q=${quote.email}`)).toEqual([quote.id]);
    expect(await listed(`status=quoted&q=${quote.email}`)).toEqual([]);
    expect((await answer(quote, "price", { name: "Bracket", price: 1 })).status).toBe(409);

    await ok(act(api, order, "paid", { paid: false }));
    expect((await quoteView(api, quote)).status).toBe("quoted");
  });

  test("declining withdraws the link, and it can be priced after all", async () => {
    const quote = await price(await aQuote(api));
    const declined = (await ok(answer(quote, "decline", { note: "It is too thin." }))).quote;
    expect(declined).toMatchObject({ status: "declined", custom_print: null });
    expect((await openPrint(quote.custom_print)).status).toBe(404);
    expect((await quoteEmails(api, quote)).at(-1).text).toContain("It is too thin.");

    const { custom_print } = await price(quote);
    expect((await openPrint(custom_print)).status).toBe(200);
    expect((await quoteEmails(api, quote)).at(-1).text).toContain(custom_print.url);
  });
});
