import { expect, test } from "vitest";
import writeSheets from "write-excel-file/node";
import {
  aCsvStatement,
  anOfxStatement,
  importStatement,
  invoicesOf,
  previewOf,
  sendStatement,
  today,
} from "../builders/books.ts";
import {
  aCustomer,
  act,
  aProduct,
  connect,
  medusaOrder,
  ok,
  ownerView,
  placeOrder,
  queuedFor,
  singles,
  unique,
} from "../builders/index.ts";
import { placesHolding } from "../builders/traces.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const items = [singles(await aProduct(api, { price: 137.5, stock: 100 }))];

async function anOrder(customer = aCustomer({ last_name: `Toets${unique()}` })) {
  return {
    ...(await placeOrder(api, { items, customer })),
    customer,
    name: `T ${customer.last_name.toUpperCase()}`,
  };
}

const outcomes = (credits: any[]) => credits.map(({ outcome }) => outcome);
const receiptsOf = async (order: any) =>
  (await ownerView(api, order)).receipts.map(({ source, amount }: any) => `${source} ${amount}`);

test("the preview sorts each credit, in file order, and changes nothing", async () => {
  const [exact, short, over, marked, unnamed] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => anOrder()),
  );
  await ok(act(api, marked, "paid", { paid: true }));
  const text = `ACB CREDIT ${exact.reference.toLowerCase().replace("-", "")}transfer`;

  const credits = await previewOf(
    api,
    aCsvStatement([
      [text, 137.5],
      [`Refund ${exact.reference}`, -137.5],
      [short.reference, 137.49],
      [over.reference, 140],
      [marked.reference, 137.5],
      [unnamed.name, 137.5],
      [unnamed.name, 12],
      ["LBL-22222", 137.5],
    ]),
  );

  expect(outcomes(credits)).toEqual([
    "exact",
    "short",
    "over",
    "recorded",
    "likely",
    "unknown",
    "unknown",
  ]);
  expect(credits[0]).toMatchObject({
    date: today(),
    amount: 137.5,
    text,
    reference: exact.reference,
  });
  expect(credits[4]).toMatchObject({ reference: null, order: { reference: unnamed.reference } });
  expect(credits[6]).toMatchObject({ reference: "LBL-22222", order: null });
  expect(await receiptsOf(exact)).toEqual([]);
});

test("confirming pays the chosen orders with the file's own amounts, and keeps no line's text", async () => {
  const [chosen, left] = [await anOrder(), await anOrder()];
  const secret = `SALARY${unique()}`;
  const file = aCsvStatement([
    [secret, 9000],
    [`${secret} ${chosen.reference}`, 137.5],
    [left.reference, 137.5],
  ]);

  const matches = [{ index: 1, reference: chosen.reference, amount: 5000 }];
  const { credits } = await ok(sendStatement(api, "confirm", file, matches));

  expect(outcomes(credits)).toEqual(["unknown", "recorded", "exact"]);
  expect(await receiptsOf(chosen)).toEqual(["statement 137.5"]);
  expect(await receiptsOf(left)).toEqual([]);
  expect((await medusaOrder(api, chosen)).payment_status).toBe("captured");
  expect(await queuedFor(api, chosen)).toEqual(["order_placed", "payment_received"]);
  expect(await placesHolding(api, [secret])).toEqual([]);
});

test("simultaneous, repeated and overlapping imports, in any format, pay nothing twice", async () => {
  const [named, unnamed] = [await anOrder(), await anOrder()];
  const theirSecond = await anOrder(unnamed.customer);
  const file = aCsvStatement([
    [named.reference, 137.5],
    [unnamed.name, 137.5],
  ]);
  const matches = [named, unnamed].map(({ reference }, index) => ({ index, reference }));

  await Promise.all([1, 2, 3].map(() => ok(sendStatement(api, "confirm", file, matches))));
  const overlapping = anOfxStatement([
    ["Interest", 1],
    [`Payment Received: ${unnamed.name}`, 137.5],
    [`Payment Received: ${named.reference.replace("-", " ")}`, 137.5],
  ]);

  expect(outcomes(await previewOf(api, overlapping))).toEqual(["unknown", "recorded", "recorded"]);
  await ok(
    sendStatement(api, "confirm", overlapping, [{ index: 1, reference: theirSecond.reference }]),
  );
  expect(await receiptsOf(named)).toEqual(["statement 137.5"]);
  expect(await receiptsOf(unnamed)).toEqual(["statement 137.5"]);
  expect(await receiptsOf(theirSecond)).toEqual([]);
});

test("two true identical payments both count, also when the first came on an earlier statement", async () => {
  const order = await anOrder();
  const half: [string, number] = [order.reference, 68.75];
  await importStatement(api, aCsvStatement([half]));

  expect(outcomes(await previewOf(api, aCsvStatement([half, half])))).toEqual([
    "recorded",
    "exact",
  ]);
  await importStatement(api, aCsvStatement([half, half]));
  await importStatement(api, anOfxStatement([half, half]));

  expect(await receiptsOf(order)).toEqual(["statement 68.75", "statement 68.75"]);
  expect((await ownerView(api, order)).paid).toBe(true);
});

test("a credit that was marked by hand confirms the mark, with no second e-mail or invoice", async () => {
  const order = await anOrder();
  await ok(act(api, order, "paid", { paid: true }));
  const file = aCsvStatement([[order.reference, 137.5]]);

  expect(await previewOf(api, file)).toMatchObject([{ outcome: "recorded", confirms_mark: true }]);
  expect(await importStatement(api, file)).toMatchObject([
    { outcome: "recorded", confirms_mark: false },
  ]);

  expect(await receiptsOf(order)).toEqual(["statement 137.5"]);
  expect((await act(api, order, "paid", { paid: false })).status).toBe(409);
  expect(await queuedFor(api, order)).toEqual(["order_placed", "payment_received"]);
  expect(await invoicesOf(api, order)).toHaveLength(1);
});

test("a credit under a returning buyer's old reference can pay their new order, once", async () => {
  const old = await anOrder();
  const fresh = await anOrder(old.customer);
  await importStatement(api, aCsvStatement([[old.reference, 137.5, "2025-01-10"]]));
  const file = aCsvStatement([[old.reference, 137.5, "2025-02-10"]]);

  expect(await previewOf(api, file)).toMatchObject([
    { outcome: "over", warning: expect.stringContaining("already paid") },
  ]);
  await ok(sendStatement(api, "confirm", file, [{ index: 0, reference: fresh.reference }]));

  expect(await importStatement(api, file)).toMatchObject([
    { outcome: "recorded", order: { reference: fresh.reference } },
  ]);
  expect(await receiptsOf(old)).toEqual(["statement 137.5"]);
  expect(await receiptsOf(fresh)).toEqual(["statement 137.5"]);
});

test("what may not be new money carries a warning", async () => {
  const [redated, marked] = [await anOrder(), await anOrder()];
  await importStatement(api, aCsvStatement([[redated.reference, 50, "2025-03-03"]]));
  await ok(act(api, marked, "paid", { paid: true }));

  const credits = await previewOf(
    api,
    aCsvStatement([
      [redated.reference, 50, "2025-03-04"],
      [marked.reference, 130],
    ]),
  );

  expect(credits[0].warning).toContain("already recorded for 2025-03-03");
  expect(credits[1].warning).toContain("undo your mark");
});

test("a credit shows every warning, and one is that it came before its order", async () => {
  const [early, guessed, cancelled] = [await anOrder(), await anOrder(), await anOrder()];
  await importStatement(api, aCsvStatement([[cancelled.reference, 50, "2025-03-03"]]));
  await ok(act(api, cancelled, "status", { status: "cancelled" }));

  const [named, unnamed, several, onTime] = await previewOf(
    api,
    aCsvStatement([
      [early.reference, 137.5, "2025-03-04"],
      [guessed.name, 137.5, "2025-03-04"],
      [cancelled.reference, 50, "2025-03-04"],
      [(await anOrder()).reference, 1.23],
    ]),
  );

  const before = `It came in before the order was placed, on ${today()}.`;
  expect([named.warning, unnamed.warning]).toEqual([before, before]);
  expect(several.warning.split("\n")).toEqual([
    before,
    expect.stringContaining("already recorded for 2025-03-03"),
    expect.stringContaining("cancelled"),
  ]);
  expect(onTime.warning).toBeNull();
});

test("one transfer for two orders is recorded by following its advice, and a second is new money", async () => {
  const orders = [await anOrder(), await anOrder()];
  const line: [string, number] = [orders.map(({ reference }) => reference).join(" "), 275];
  const file = aCsvStatement([line]);

  for (const order of orders) {
    expect(await previewOf(api, file)).toMatchObject([
      { outcome: "over", warning: expect.stringMatching(/^[^\n]*Mark each paid by hand[^\n]*$/) },
    ]);
    await ok(act(api, order, "paid", { paid: true }));
  }
  expect(await previewOf(api, aCsvStatement([line, line]))).toMatchObject([
    { outcome: "recorded", confirms_mark: true, warning: null },
    { outcome: "over", warning: expect.stringContaining("already paid") },
  ]);
  await Promise.all([importStatement(api, file), importStatement(api, file)]);

  expect(await importStatement(api, anOfxStatement([line]))).toMatchObject([
    { outcome: "recorded", confirms_mark: false, warning: null },
  ]);
  expect(outcomes(await previewOf(api, aCsvStatement([line, line])))).toEqual(["recorded", "over"]);
  for (const order of orders) {
    expect(await receiptsOf(order)).toEqual(["statement 137.5"]);
    expect(await queuedFor(api, order)).toEqual(["order_placed", "payment_received"]);
  }
});

test("a transfer that names two waiting orders is not taken for a short payment of the first", async () => {
  const orders = [await anOrder(), await anOrder()];
  const file = aCsvStatement([[orders.map(({ reference }) => reference).join(" "), 100]]);

  expect(await previewOf(api, file)).toMatchObject([
    { outcome: "short", warning: expect.stringContaining("names more than one order") },
  ]);
  for (const order of orders) await ok(act(api, order, "paid", { paid: true, amount: 50 }));
  await importStatement(api, file);

  for (const order of orders) expect(await receiptsOf(order)).toEqual(["statement 50"]);
});

test("a bad file or match is refused with its cause, and pays nothing", async () => {
  const order = await anOrder();
  const { reference } = order;
  const file = aCsvStatement([
    [reference, 137.5],
    ["Lotto", 2_000_000],
  ]);
  const good = { index: 0, reference };
  const cases: [string | Uint8Array, unknown, number, string][] = [
    [new Uint8Array(10 * 1024 * 1024 + 1), [good], 413, "10 MB"],
    ["%PDF-1.7", [good], 400, "PDF"],
    [file, undefined, 400, "list of matches"],
    [file, [good, good], 400, "one order only"],
    [file, [good, { index: 2, reference }], 400, "no such credit"],
    [file, [good, { index: 1, reference: "LBL-22222" }], 400, "no order LBL-22222"],
    [file, [good, { index: 1, reference }], 400, "R 1 000 000.00"],
  ];

  for (const [sent, matches, status, cause] of cases) {
    const reply = await sendStatement(api, "confirm", sent, matches);
    expect([reply.status, reply.body.message]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect((await api.admin.post("/admin/shop/statements/preview")).status).toBe(400);
  expect(await receiptsOf(order)).toEqual([]);
});

test("a statement of more than 20 000 credits is refused, and the next is read", async () => {
  const lines = Array.from({ length: 20_001 }, (_, at): [string, number] => [`PAYER ${at}`, 1.01]);

  await expect(previewOf(api, aCsvStatement(lines))).rejects.toThrow(/at most 20000 credits/);
  expect(outcomes(await previewOf(api, aCsvStatement(lines.slice(0, 1))))).toEqual(["unknown"]);
});

test("a workbook is read as its CSV is", async () => {
  const { reference } = await anOrder();
  const rows = [
    ["Date", "Description", "Amount"],
    [today(), reference, 137.5],
  ];
  const workbook = await writeSheets(rows.map((row) => row.map((value) => ({ value })))).toBuffer();

  const { credits } = await ok(sendStatement(api, "preview", workbook));

  expect(outcomes(credits)).toEqual(["exact"]);
  expect(credits).toEqual(await previewOf(api, aCsvStatement([[reference, 137.5]])));
});
