import { aDevice } from "../builders/alerts.ts";
import { basename } from "node:path";
import { aCsvStatement, anInvoicedOrder, importStatement, today } from "../builders/books.ts";
import { anExport } from "../builders/exports.ts";
import { aGalleryModel, aModelNumber } from "../builders/gallery.ts";
import { startImport } from "../builders/old-site.ts";
import { aPicture } from "../builders/pictures.ts";
import {
  aCheckout,
  aColor,
  act,
  aCustomer,
  aCustomPrint,
  anOwnersOrder,
  type Api,
  aProduct,
  aSale,
  aShelfProduct,
  aStandardCart,
  linkOf,
  ok,
  ownerView,
  packs,
  placeOrder,
  printForStock,
  singles,
  THREE_PACK,
  TO_DOOR,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { acceptance, aQuotation, COMPANY, KNOBS } from "../builders/quotations.ts";
import { anUpload, aQuote, part } from "../builders/quotes.ts";
import type { Call, Sample } from "./requests.ts";
import { serviceSamples } from "./service-samples.ts";

const ORDER = "/admin/shop/orders/:reference";

async function catalogueSamples(api: Api) {
  const image_url = await aPicture(api);
  const { category } = await ok(api.admin.post("/admin/shop/categories", { name: unique() }));
  const fields = {
    description: "A stand.",
    lead_days: 2,
    features: ["Sturdy"],
    images: [{ url: image_url }],
    category_ids: [category.id],
    bundles: [THREE_PACK],
    questions: [{ label: "Font", kind: "choice", choices: ["Bold"], price: 5 }],
  };
  const product = await aProduct(api, fields);
  const { id, ...model } = await aGalleryModel(api, { image_url });
  const print = await aCustomPrint(api);
  const link = `https://www.thingiverse.com/thing:${aModelNumber()}`;
  const table = { name: "categories.csv", content: `id,name,image_url\n1,${unique()},` };
  const sheet = { name: "products.csv", content: `Product,Id,Price\nA,${product.variant_id},8` };
  const count = { variant_id: product.variant_id, color: null, field: "stock", from: 1, to: 2 };
  return {
    ids: {
      products: product.id,
      categories: category.id,
      gallery: id,
      "custom-prints": String(print.id),
      imports: await startImport(api, { [table.name]: table.content }, true),
      media: image_url.split("/").at(-1),
    },
    samples: {
      "POST /admin/shop/products": { body: { title: "A stand", price: 9, stock: 1, ...fields } },
      "POST /admin/shop/products/:id": {
        body: {
          ...fields,
          sizes: [{ title: "Small" }, { title: "Large", price: 9, shelf: { Red: 1 } }],
        },
      },
      "POST /admin/shop/imports": { file: table, body: { dry_run: "true" } },
      "POST /admin/shop/spreadsheet/preview": { file: sheet },
      "POST /admin/shop/spreadsheet": { body: { changes: [count] } },
      "POST /admin/shop/pictures": { body: { url: image_url } },
      "POST /admin/shop/categories": { body: { name: unique(), image_url } },
      "POST /admin/shop/categories/:id/google-category": { body: { google_category: "602" } },
      "GET /store/custom-prints/:id": { query: { key: print.key } },
      "POST /admin/shop/custom-prints": { body: { name: "A bracket", price: 250 } },
      "POST /admin/shop/gallery": { body: { ...model, link } },
      "POST /admin/shop/gallery/import": { body: { url: model.link } },
    },
  };
}

async function sellingSamples(api: Api) {
  const product = await aProduct(api);
  const order = await placeOrder(api, { items: [singles(product)] });
  await ok(act(api, order, "status", { status: "received" }));
  const review = { key: order.key, product_id: product.id, stars: 4, text: "Sturdy" };
  const written = await ok(api.store.post(`/store/tracking/${order.reference}/reviews`, review));
  const dates = { starts_at: "2099-01-01", ends_at: "2099-01-02" };
  const sale = { name: "A sale", percent: 10, product_ids: [product.id], ...dates };
  const code = {
    code: unique(),
    kind: "rand",
    value: 10,
    minimum: 50,
    limit: 5,
    once_each: true,
    ...dates,
  };
  return {
    ids: {
      reviews: written.review.id,
      sales: (await ok(api.admin.post("/admin/shop/sales", sale))).sale.id,
      codes: (await ok(api.admin.post("/admin/shop/codes", { ...code, code: unique() }))).code.id,
    },
    samples: {
      "POST /store/tracking/:reference/reviews": {
        params: { reference: order.reference },
        body: review,
      },
      "POST /store/order-links": { body: { email: "nobody@example.com" } },
      "POST /admin/shop/reviews/:id": { body: { reply: "Thank you" } },
      "POST /admin/shop/sales": { body: sale },
      "POST /admin/shop/sales/:id": { body: sale },
      "POST /admin/shop/codes": { body: code },
      "POST /admin/shop/codes/:id": { body: { active: true, limit: 9 } },
      "POST /admin/shop/prices/preview": {
        body: { product_ids: [product.id], direction: "raise", percent: 5 },
      },
    },
  };
}

async function workshopSamples(api: Api) {
  const product = await aShelfProduct(api);
  const { variant_id } = product;
  const spool = { material: unique(), color: "Red", grams: 500 };
  const { filament } = await ok(api.admin.post("/admin/shop/filament", spool));
  return {
    ids: {
      colors: (await aColor(api)).id,
      filament: filament[0].id,
      "stock-jobs": (await printForStock(api, product, "Red", 2)).id,
    },
    samples: {
      "POST /admin/shop/colors": { body: { name: unique(), swatch: "#123456" } },
      "POST /admin/shop/colors/:id": { body: { swatch: ["#123456", "#fff"], retired: false } },
      "POST /admin/shop/products/:id/counts": {
        params: { id: product.id },
        body: { counts: [{ variant_id, color: "Red", stock: 3, stock_was: 2 }] },
      },
      "POST /admin/shop/stock-jobs": { body: { variant_id, color: "Red", units: 1 } },
      "POST /admin/shop/stock-jobs/:id/marks": { body: { kind: "printed", revision: 0 } },
      "POST /admin/shop/filament": { body: { ...spool, price_per_kg: 300 } },
      "POST /admin/shop/filament/spools": { body: spool },
    },
  };
}

async function orderSamples(api: Api) {
  const product = await aProduct(api, { stock: 10_000, bundles: [THREE_PACK] });
  const items = [singles(product, 1, "Red"), packs(product, 1, { Red: 2, Blue: 1 })];
  const order = await placeOrder(api, { items, delivery: TO_LOCKER });
  const unpaid = await placeOrder(api, { items });
  const moved = await placeOrder(api, { items });
  await ok(act(api, moved, "status", { status: "packed" }));
  const printing = await placeOrder(api, { items });
  const { order: paid } = await ok(act(api, printing, "paid", { paid: true }));
  const edited = await anOwnersOrder(api, items);
  const short = await anOwnersOrder(api, items);
  await ok(act(api, short, "paid", { paid: true, amount: 1 }));
  const { order: writtenOff } = await ok(act(api, short, "write-off"));
  await importStatement(api, aCsvStatement([[edited.reference, 1]]));
  const credit = { reference: edited.reference, id: (await ownerView(api, edited)).receipts[0].id };
  const sale = await aSale(api, items);
  const { order: noted } = await ok(act(api, sale, "notes", { text: "Phoned" }));
  const link = await anOwnersOrder(api, items, { shipping_price: 0 });
  const checkout = await aCheckout(api, items);
  const { messages } = await ok(api.admin.get(`/admin/shop/messages?reference=${order.reference}`));
  const { key } = unpaid;
  const params = { reference: unpaid.reference };
  return {
    ids: {
      orders: order.reference,
      messages: messages[0].id,
      tracking: order.reference,
      checkouts: checkout.cart_id,
      carts: (await aStandardCart(api, items)).id,
    },
    samples: {
      "GET /store/lockers": { query: { near: "-29.11,26.21" } },
      "POST /store/checkouts": { body: { items, customer: aCustomer(), delivery: TO_DOOR } },
      "POST /store/checkouts/preview": {
        body: { items, promo_code: "SAVE", email: "a@example.com" },
      },
      "POST /store/checkouts/:id/withdraw": { params: { id: order.cart_id } },
      "POST /store/checkouts/:id/place": {
        body: { payment_method: "payfast", expected_total: checkout.total, accepted_terms: true },
      },
      "GET /store/tracking/:reference": { query: { key: order.key } },
      "POST /store/tracking/:reference/payment": {
        params,
        body: { key, payment_method: "payfast" },
      },
      "POST /store/tracking/:reference/details": {
        params: { reference: link.reference },
        body: {
          key: linkOf(link).key,
          customer: aCustomer(),
          delivery: TO_DOOR,
          payment_method: "payfast",
          expected_total: link.total,
          accepted_terms: true,
        },
      },
      "GET /admin/shop/orders": { query: { changed_since: "2026-01-01T00:00:00Z" } },
      "GET /admin/shop/customers": { query: { q: "thandi" } },
      [`POST ${ORDER}/replacement`]: {
        params: { reference: sale.reference },
        body: {
          request_id: unique(),
          items: [{ id: sale.items[0].id, quantity: 1 }],
          reason: "Snapped",
        },
      },
      [`POST ${ORDER}/notes`]: { body: { text: "Phoned" } },
      [`DELETE ${ORDER}/notes/:id`]: {
        params: { reference: sale.reference, id: noted.private_notes[0].id },
      },
      "POST /store/tracking/:reference/cancel": { params, body: { key } },
      [`POST ${ORDER}/status`]: { body: { status: "packed", waybill_number: "PUD1" } },
      [`POST ${ORDER}/undo`]: {
        params: { reference: moved.reference },
        body: { entry_id: (await ownerView(api, moved)).undo_entry_id },
      },
      [`POST ${ORDER}/marks`]: {
        params: { reference: printing.reference },
        body: { line_id: paid.items[0].id, color: "Red", kind: "printed", revision: 0 },
      },
      "POST /admin/shop/orders": {
        body: {
          request_id: unique(),
          items,
          customer: aCustomer(),
          discount: 1,
          payment: { method: "cash", amount: 5 },
        },
      },
      [`POST ${ORDER}/edit`]: {
        params: { reference: edited.reference },
        body: {
          request_id: unique(),
          revision: 1,
          items: [{ id: edited.items[0].id, quantity: 2 }, items[1]],
        },
      },
      [`POST ${ORDER}/write-off`]: { params: { reference: short.reference } },
      [`POST ${ORDER}/charges/:id/void`]: {
        params: { reference: short.reference, id: writtenOff.charges[0].id },
      },
      [`POST ${ORDER}/receipts/:id/move`]: { params: credit, body: { reference: short.reference } },
      [`POST ${ORDER}/receipts/:id/void`]: { params: credit },
      [`POST ${ORDER}/delivered`]: { body: { delivered: false } },
      [`POST ${ORDER}/details`]: { body: { customer: aCustomer(), delivery: TO_DOOR } },
      [`POST ${ORDER}/payment-method`]: { body: { payment_method: "bank-transfer" } },
      [`POST ${ORDER}/paid`]: { body: { paid: true, amount: 900, request_id: unique() } },
      [`POST ${ORDER}/refunds`]: {
        body: { method: "by_hand", amount: 1, reason: "A gift", request_id: unique() },
      },
    },
  };
}

async function quoteSamples(api: Api) {
  const { id } = await anUpload(api);
  const uploads = [{ id, quantity: 2, color: "Red" }];
  const request = { name: "Thandi", email: "t@example.com", phone: "082 000 0002", uploads };
  const file = {
    name: "cube.stl",
    content: await (await fetch(`${api.shop.url}/files/${id}`)).blob(),
  };
  const printed = await placeOrder(api, { items: [part({ id })] });
  const job_id = (await ownerView(api, printed)).items[0].jobs[0].id;
  return {
    ids: { uploads: id, files: id, quotes: (await aQuote(api, { uploads })).id },
    samples: {
      "POST /store/uploads": { file },
      "GET /files/:id/picture": { query: { color: "Red" } },
      "POST /store/parts/price": { body: { items: [part({ id }, 2)] } },
      [`POST ${ORDER}/trials/:job_id`]: {
        params: { reference: printed.reference, job_id },
        body: { grams: 20, minutes: 60 },
      },
      "POST /store/quotes": { body: request },
      "POST /admin/shop/quotes/:id/price": { body: { name: "A cube", price: 120 } },
      "POST /admin/shop/quotes/:id/decline": { params: { id: (await aQuote(api)).id } },
    },
  };
}

async function quotationSamples(api: Api) {
  const [open, unwanted] = [await aQuotation(api), await aQuotation(api)];
  const { id, key } = unwanted;
  return {
    ids: { quotations: id },
    samples: {
      "GET /store/quotations/:id": { query: { key, revision: 1 } },
      "GET /quotations/:id/:revision": { params: { id, revision: "1" }, query: { key } },
      "POST /store/quotations/:id/accept": {
        params: { id: open.id },
        body: acceptance(open, { company: COMPANY }),
      },
      "POST /store/quotations/:id/decline": { body: { key, revision: 1, message: "Too dear" } },
      "POST /store/quotations/:id/change": { body: { key, message: "Fewer" } },
      "POST /admin/shop/quotes": { body: { name: "Sipho", phone: "082 000 0003" } },
      "POST /admin/shop/quotes/:id/quotation": { body: { lines: [KNOBS], deposit_percent: 50 } },
    },
  };
}

async function bookSamples(api: Api) {
  const { reference, key, invoice } = await anInvoicedOrder(api);
  const unpaid = await placeOrder(api);
  const file = { name: "statement.csv", content: aCsvStatement([[unpaid.reference, 100]]) };
  const matches = JSON.stringify([{ index: 0, reference: unpaid.reference }]);
  const period = { query: { from: today(), to: today() } };
  const erasure = { body: { email: (await aQuote(api)).email } };
  return {
    ids: { invoices: invoice.number, exports: basename(await anExport(api, "orders", "id=none")) },
    samples: {
      "GET /invoices/:reference/:number": {
        params: { reference, number: invoice.number },
        query: { key },
      },
      "POST /admin/shop/statements/preview": { file },
      "POST /admin/shop/statements/confirm": { file, body: { matches } },
      "GET /admin/shop/invoices": period,
      "POST /admin/shop/invoices/:number/reissue": {
        body: { name: "Example", address: "1 Sample Road", vat_number: null },
      },
      "GET /admin/shop/books": period,
      "GET /admin/shop/books/export": period,
      "GET /admin/shop/reports": period,
      "GET /admin/shop/reports/products": period,
      "GET /admin/shop/reports/export": period,
      "POST /admin/shop/erasures/preview": erasure,
      "POST /admin/shop/erasures": erasure,
    },
  };
}

/**
 * Makes one of everything, and gives the function that makes a sound request to a route. A route
 * needs an entry only for a body or a query: a parameter is the id listed under the word before it.
 */
export async function soundCalls(api: Api, receiver: string): Promise<(name: string) => Call> {
  const parts = [
    await catalogueSamples(api),
    await sellingSamples(api),
    await workshopSamples(api),
    await orderSamples(api),
    await quoteSamples(api),
    await quotationSamples(api),
    await bookSamples(api),
    await serviceSamples(api),
  ];
  const hook = { url: `${receiver}/${unique()}` };
  const { id: device, subscription } = await aDevice(api);
  const ids = Object.assign({}, ...parts.map((part) => part.ids), {
    webhooks: (await ok(api.admin.post("/admin/shop/webhooks", hook))).webhook.id,
    devices: device,
    jobs: "check-catalog",
  });
  const samples: Record<string, Sample> = Object.assign(
    { "POST /admin/shop/webhooks": { body: hook } },
    { "POST /admin/shop/alerts/devices": { body: { subscription, kinds: ["order"] } } },
    { "POST /admin/shop/alerts/devices/:id": { body: { subscription, kinds: ["quote"] } } },
    ...parts.map((part) => part.samples),
  );
  return (name) => {
    const params = [...name.matchAll(/([\w-]+)\/:(\w+)/g)].map(([, word, key]) => [key, ids[word]]);
    return { name, params: Object.fromEntries(params), ...samples[name] };
  };
}
