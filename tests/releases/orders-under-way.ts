import {
  aCsvStatement,
  anInvoicedOrder,
  importStatement,
  refundByHand,
  today,
} from "../builders/books.ts";
import { copies } from "../builders/custom-prints.ts";
import {
  aCheckout,
  act,
  type Api,
  aProduct,
  aPromotion,
  ok,
  packs,
  placeOrder,
  singles,
  THREE_PACK,
  TO_DOOR,
} from "../builders/index.ts";
import { aPaidOrder, jobsOf, mark } from "../builders/print-queue.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";

/** What depends on the day, or on the shop's address. */
const CHANGEABLE = /url$|^(concerns|pay_by|expected_dispatch)$/;

/** Orders in each state that a later release must carry on from. Gives the shop's answers about them. */
export async function ordersUnderWay(api: Api): Promise<Record<string, unknown>> {
  const product = await aProduct(api, { title: "Cable clip", stock: 50, bundles: [THREE_PACK] });
  const items = [singles(product, 2, "Black"), packs(product, 1, { Red: 2, Blue: 1 })];

  const halfPrinted = await aPaidOrder(api, { items });
  const [job] = (await jobsOf(api, halfPrinted)).filter(({ color }) => color === "Black");
  await ok(mark(api, job, "printed"));

  const partPaid = await placeOrder(api, { items });
  await ok(act(api, partPaid, "paid", { paid: true, amount: 100 }));

  const { code: promo_code } = await aPromotion(api, 10, { limit: 5 });
  const partRefunded = await anInvoicedOrder(api, { items, promo_code, delivery: TO_DOOR });
  await ok(refundByHand(api, partRefunded, 50));

  const refunded = await anInvoicedOrder(api, { items });
  await ok(act(api, refunded, "status", { status: "cancelled" }));
  await ok(refundByHand(api, refunded, refunded.total));

  const overpaid = await placeOrder(api, { items });
  await importStatement(api, aCsvStatement([[overpaid.reference, overpaid.total + 21]]));
  await ok(act(api, overpaid, "keep-excess"));

  const part = { id: (await anUpload(api)).id, quantity: 20, material: "PETG", color: "Red" };
  const request = await aQuote(api, { uploads: [part] });
  const { quote } = await ok(
    api.admin.post(`/admin/shop/quotes/${request.id}/price`, { name: "20 knobs", price: 900 }),
  );
  const { id, url } = quote.custom_print;
  const quoted = await aPaidOrder(api, {
    items: [copies({ id, key: new URL(url).searchParams.get("key") })],
  });

  // A cart under review, which is erased after 7 days and so has no answer to keep.
  await aCheckout(api, items);

  const paths = [halfPrinted, partPaid, partRefunded, refunded, overpaid, quoted].flatMap(
    ({ reference, key }) => [
      `/admin/shop/orders/${reference}`,
      `/admin/shop/orders/${reference}/invoices`,
      `/store/tracking/${reference}?key=${key}`,
    ],
  );
  paths.push(`/admin/shop/books?from=${today()}&to=${today()}`);
  const answers: Record<string, unknown> = {};
  for (const path of paths) {
    const text = JSON.stringify(
      await ok((path.startsWith("/admin") ? api.admin : api.store).get(path)),
    );
    answers[path] = JSON.parse(text, (name, value) => (CHANGEABLE.test(name) ? undefined : value));
  }
  return answers;
}
