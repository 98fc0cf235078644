import { expect, test } from "vitest";
import {
  anInvoicedOrder,
  downloadPdf,
  invoicesOf,
  payOnPracticePage,
  pdfText,
  refundByHand,
  today,
} from "../builders/books.ts";
import { aCustomPrint, copies } from "../builders/custom-prints.ts";
import {
  aCheckout,
  aCustomer,
  act,
  aProduct,
  aPromotion,
  buyerView,
  connect,
  medusaOrder,
  ok,
  ownerView,
  placeOrder,
  queuedFor,
  singles,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { hurryMessages } from "../builders/messages.ts";
import { anUpload, aQuote, quoteEmails } from "../builders/quotes.ts";
import { placesHolding } from "../builders/traces.ts";
import { binaryStl } from "../models/files.ts";
import { cube } from "../models/shapes.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const items = [singles(await aProduct(api, { stock: 50 }))];
const erase = (email: string) => api.admin.post("/admin/shop/erasures", { email });
const books = () => ok(api.admin.get(`/admin/shop/books?from=2000-01-01&to=${today()}`));

/** A code that each e-mail address may use a few times, so that Medusa keeps the address. */
async function aCountedCode() {
  const budget = { type: "use_by_attribute", attribute: "customer_email", limit: 3 };
  const campaign = { name: unique(), campaign_identifier: unique(), budget };
  return (await aPromotion(api, 10, { campaign })).code;
}

test("erasing leaves a person's details on their invoices and nowhere else, and keeps the figures", async () => {
  // Every detail of theirs holds this word, or their phone number.
  const word = `qz${unique()}`;
  const [email, phone] = [`${word}@example.com`, "0829174466"];
  const customer = { first_name: `Ann${word}`, last_name: `Van${word}`, email, phone };
  const delivery = { ...TO_DOOR, address: `7 ${word} Lane`, suburb: word };

  const model = Buffer.from(binaryStl(cube(40)));
  model.write(word);
  const uploads = [{ id: (await anUpload(api, `${word}.stl`, model)).id }];
  await quoteEmails(api, await aQuote(api, { name: word, email, phone, message: word, uploads }));
  const picture = await aPicture(api);
  const print = await aCustomPrint(api, {
    name: `Plate for ${word}`,
    description: word,
    image_url: picture,
    customer_email: email,
  });

  const card = await placeOrder(api, {
    items: [...items, copies(print)],
    customer,
    delivery,
    notes: `Ask for ${word}`,
    promo_code: await aCountedCode(),
    payment_method: "payfast",
  });
  await payOnPracticePage(card);
  await expect.poll(async () => (await ownerView(api, card)).paid, { timeout: 10_000 }).toBe(true);
  await refundByHand(api, card, 10, `${word} complained`);
  await ok(act(api, card, "status", { status: "couriered", waybill_number: word }));

  const mistyped = await placeOrder(api, {
    items,
    delivery: TO_LOCKER,
    customer: { ...customer, email: `${word}@example.org` },
  });
  await ok(act(api, mistyped, "details", { customer }));
  await ok(api.admin.delete(`/admin/shop/orders/${mistyped.reference}`));

  await aCheckout(api, items, { customer, delivery });
  const address = { first_name: word, phone, country_code: "za" };
  const { cart } = await ok(
    api.store.post("/store/carts", {
      region_id: api.info.region_id,
      email: email.toUpperCase(),
      shipping_address: address,
    }),
  );
  await ok(
    api.store.post(`/store/carts/${cart.id}`, { shipping_address: { ...address, city: word } }),
  );

  // Nothing here sends mail or keeps a run, so these two stand for what a live shop would have.
  await api.sql(`insert into notification (id, "to", channel) values ($1, $2, 'email')`, [
    unique(),
    email,
  ]);
  await api.sql(
    `insert into workflow_execution (id, workflow_id, transaction_id, run_id, state, context) values ($1, 'complete-cart', 'cart', 'run', 'done', $2)`,
    [unique(), { data: { email } }],
  );

  const bystander = await anInvoicedOrder(api, { items, delivery: TO_DOOR });
  await hurryMessages(api);
  await expect
    .poll(() =>
      api.sql("select from outbox_message where state = 'queued' and reference = $1", [
        card.reference,
      ]),
    )
    .toEqual([]);
  const details = [word, phone.slice(1)];
  const before = {
    places: await placesHolding(api, details),
    books: await books(),
    bystander: await ownerView(api, bystander),
  };
  const tables = before.places.map((place) => place.split(/[./]/)[0]);
  expect(tables).toEqual(
    expect.arrayContaining(
      "cart cart_address customer order order_address order_line_item refund shop_order payfast_notice outbox_message promotion_campaign_budget_usage quote custom_print uploads practice-payments".split(
        " ",
      ),
    ),
  );
  const { holdings } = await ok(api.admin.post("/admin/shop/erasures/preview", { email }));
  expect(holdings).toMatchObject({
    orders: [{ obstacle: null }, { obstacle: null }],
    carts: 2,
    quotes: 1,
    custom_prints: 1,
  });

  await Promise.all([ok(erase(` ${email.toUpperCase()} `)), ok(erase(email))]);

  expect(await placesHolding(api, details)).toEqual(["invoice.contents"]);
  expect((await fetch(new URL(picture, api.shop.url))).status).toBe(404);
  expect(await books()).toEqual(before.books);
  expect(await ownerView(api, bystander)).toEqual(before.bystander);
  expect(await pdfText(await downloadPdf(api, (await invoicesOf(api, card))[0]))).toContain(
    customer.last_name,
  );
  expect(await buyerView(api, card)).toMatchObject({
    customer_name: "Erased customer",
    total: card.total,
    paid: true,
  });
  expect((await medusaOrder(api, card)).payment_status).toBe("partially_refunded");

  await ok(act(api, card, "status", { status: "received" }));
  expect(await queuedFor(api, card)).toEqual([]);
}, 60_000);

test("erasing reaches soft-deleted records, and not those of an address that is nearly the same", async () => {
  const word = `qz${unique()}`;
  const [email, other] = [`a_${word}@example.com`, `ax${word}@example.com`];
  for (const address of [email.toUpperCase(), other]) {
    const { cart } = await ok(api.store.post("/store/carts", { email: address }));
    await api.sql("update cart set deleted_at = now() where id = $1", [cart.id]);
    await api.sql("update customer set deleted_at = now() where id = $1", [cart.customer_id]);
    await api.sql(
      `insert into notification (id, "to", channel, provider_data, deleted_at) values ($1, 'owner', 'email', $2, now())`,
      [unique(), { reply_to: address.toLowerCase() }],
    );
  }
  const holding = (address: string) => placesHolding(api, [address.replace("_", "\\_")]);
  const places = ["cart.email", "customer.email", "notification.provider_data"];
  expect(await holding(email)).toEqual(places);
  expect(await ok(api.admin.post("/admin/shop/erasures/preview", { email }))).toMatchObject({
    holdings: { carts: 1, customer_records: 1 },
  });

  await ok(erase(email));

  expect(await holding(email)).toEqual([]);
  expect(await holding(other)).toEqual(places);
});

test("erasing forgets their locker and messages, and keeps a picture of theirs that the catalogue shows", async () => {
  const customer = aCustomer();
  const [onProduct, onCategory] = [await aPicture(api), await aPicture(api)];
  await aProduct(api, { images: [{ url: onProduct }] });
  await ok(api.admin.post("/admin/shop/categories", { name: unique(), image_url: onCategory }));
  for (const image_url of [onProduct, onCategory])
    await aCustomPrint(api, { image_url, customer_email: customer.email });
  const order = await placeOrder(api, { items, customer, delivery: TO_LOCKER });
  await ok(act(api, order, "status", { status: "cancelled" }));
  const lockers = () =>
    api.sql(
      `select data from order_shipping_method where id in (select shipping_method_id from order_shipping
       join shop_order on order_id = medusa_order_id where reference = $1)`,
      [order.reference],
    );
  // Medusa's note of a message about their order, which went to someone else.
  const note = unique();
  await api.sql(
    `insert into notification (id, "to", channel, provider_data)
     select $1, 'owner', 'email', jsonb_build_object('message_id', id) from outbox_message where reference = $2 limit 1`,
    [note, order.reference],
  );
  const notes = () => api.sql("select from notification where id = $1", [note]);
  expect(await notes()).toHaveLength(1);
  expect(await lockers()).toMatchObject([{ data: { locker_code: TO_LOCKER.locker_code } }]);

  await ok(erase(customer.email));

  expect(await lockers()).toEqual([{ data: null }]);
  expect(await notes()).toEqual([]);
  for (const picture of [onProduct, onCategory])
    expect((await fetch(new URL(picture, api.shop.url))).status).toBe(200);
});

test("nothing is erased while an order is under way or money is owed back", async () => {
  const customer = aCustomer();
  const order = await anInvoicedOrder(api, { items, customer });

  expect((await erase(customer.email)).body.message).toContain(
    `${order.reference}: It is still under way`,
  );
  await ok(act(api, order, "status", { status: "cancelled" }));
  expect(await erase(customer.email)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("owed back") },
  });

  expect((await ownerView(api, order)).customer.email).toBe(customer.email);
  expect(await queuedFor(api, order)).toContain("order_placed");
  expect((await erase("")).status).toBe(400);
});
