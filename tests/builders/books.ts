import { parse } from "csv-parse/sync";
import { extractText } from "unpdf";
import { localDate } from "../../domain/src/values/calendar.ts";
import { type Api, ok, type Reply } from "./client.ts";
import { act, placeOrder } from "./orders.ts";

/** `[text, rand, date?]`, today unless told otherwise. */
export type StatementLine = [string, number, string?];

export const today = () => localDate(new Date());

export function aCsvStatement(lines: StatementLine[]) {
  const rows = lines.map(([text, rand, date = today()]) => `${date},"${text}",${rand.toFixed(2)}`);
  return ["Date,Description,Amount", ...rows].join("\r\n");
}

export function anOfxStatement(lines: StatementLine[]) {
  const transactions = lines.map(
    ([text, rand, date = today()]) =>
      `<STMTTRN><DTPOSTED>${date.replaceAll("-", "")}<TRNAMT>${rand}<MEMO>${text}</STMTTRN>`,
  );
  return `<OFX>${transactions.join("\n")}</OFX>`;
}

export async function sendStatement(
  api: Api,
  action: string,
  file: string | Uint8Array,
  matches?: unknown,
  request_id?: string,
): Promise<Reply> {
  const body = new FormData();
  body.set("file", new File([file], "statement.csv"));
  if (matches) body.set("matches", JSON.stringify(matches));
  if (request_id) body.set("request_id", request_id);
  const url = `${api.shop.url}/admin/shop/statements/${action}`;
  const reply = await fetch(url, { method: "POST", headers: api.admin.headers, body });
  const text = await reply.text();
  return { status: reply.status, headers: reply.headers, text, body: JSON.parse(text) };
}

export async function previewOf(api: Api, file: string): Promise<any[]> {
  return (await ok(sendStatement(api, "preview", file))).credits;
}

/** Confirms every credit for which the preview found an order. */
export async function importStatement(api: Api, file: string): Promise<any[]> {
  const matches = (await previewOf(api, file)).flatMap(({ order }, index) =>
    order ? { index, reference: order.reference } : [],
  );
  return (await ok(sendStatement(api, "confirm", file, matches))).credits;
}

export async function invoicesOf(api: Api, { reference }: { reference: string }): Promise<any[]> {
  return (await ok(api.admin.get(`/admin/shop/orders/${reference}/invoices`))).invoices;
}

/** A paid order, as `placeOrder` gives it, with its `invoice`. */
export async function anInvoicedOrder(api: Api, options: Record<string, any> = {}) {
  const order = await placeOrder(api, options);
  await ok(act(api, order, "paid", { paid: true }));
  return { ...order, invoice: (await invoicesOf(api, order))[0] };
}

export function refundByHand(
  api: Api,
  order: { reference: string },
  amount: number,
  reason = "Asked for",
) {
  const request = { method: "by_hand", amount, reason, request_id: crypto.randomUUID() };
  return ok(act(api, order, "refunds", request));
}

/** Pays an order that was placed with PayFast on the demo's practice page. The receipt follows. */
export async function payOnPracticePage({ payment }: any) {
  const body = new URLSearchParams(payment.fields);
  await fetch(new URL("pay", payment.url), { method: "POST", body, redirect: "manual" });
}

/** One of the owner's invoice links. */
export async function downloadPdf(api: Api, { url }: { url: string }) {
  const reply = await fetch(api.shop.url + url, { headers: api.admin.headers });
  return Buffer.from(await reply.arrayBuffer());
}

export async function pdfText(pdf: Uint8Array) {
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  return text.replace(/\s+/g, " ");
}

/** The rows of the accountant's export that are about one order. */
export async function bookRows(
  api: Api,
  { reference },
  query = `from=2000-01-01&to=2999-12-31`,
): Promise<any[]> {
  const { text } = await api.admin.get(`/admin/shop/books/export?${query}`);
  return parse<any>(text, { columns: true, bom: true }).filter((row) => row.Order === reference);
}

/** `Invoice 100`, `Credit note 20` and so on. */
export async function documentsOf(api: Api, order: { reference: string }): Promise<string[]> {
  return (await invoicesOf(api, order)).map(({ title, total }) => `${title} ${total}`);
}

export function setVatNumber(api: Api, vat_number: string | null = "4123456789") {
  return ok(api.admin.post("/admin/shop/settings", { vat_number }));
}
