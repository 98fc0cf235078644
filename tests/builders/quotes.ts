import { binaryStl } from "../models/files.ts";
import { cube } from "../models/shapes.ts";
import { type Api, ok } from "./client.ts";
import { unique } from "./products.ts";

export async function upload(api: Api, name: string, content: string | Uint8Array, field = "file") {
  const body = new FormData();
  body.set(field, new Blob([content]), name);
  const { headers } = api.store;
  const reply = await fetch(`${api.shop.url}/store/uploads`, { method: "POST", headers, body });
  const text = await reply.text();
  return { status: reply.status, headers: reply.headers, text, body: JSON.parse(text) };
}

/** Without arguments, a 40 mm cube. */
export async function anUpload(api: Api, name = "cube.stl", content = binaryStl(cube(40))) {
  return (await ok(upload(api, name, content))).upload;
}

export async function quoteView(api: Api, { id }: { id: string }) {
  return (await ok(api.admin.get(`/admin/shop/quotes/${id}`))).quote;
}

/** A request from a new visitor, as the owner sees it. */
export async function aQuote(api: Api, fields: Record<string, unknown> = {}) {
  const visitor = { name: "Thandi Example", email: `visitor-${unique()}@example.com` };
  const { quote } = await ok(api.store.post("/store/quotes", { ...visitor, ...fields }));
  return quoteView(api, quote);
}

/** A request's e-mails once all have been written, oldest first. */
export async function quoteEmails(api: Api, { id }: { id: string }) {
  for (;;) {
    const rows = await api.sql(
      `select audience, recipient, subject, text, html, state from outbox_message
       where news->>'quote_id' = $1 and state <> 'withdrawn' order by id`,
      [id],
    );
    if (rows.every((row) => row.subject)) return rows;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** A basket's item for an upload. */
export const part = ({ id }: { id: string }, quantity = 1, fields: object = {}) => ({
  ...{ upload_id: id, quantity, color: "Red" },
  ...fields,
});

/** Until the test ends. */
export async function changeEstimator(
  api: Api,
  change: object,
  atEnd: (undo: () => Promise<void>) => void,
) {
  const { estimator } = await ok(api.admin.get("/admin/shop/estimator"));
  atEnd(() => ok(api.admin.post("/admin/shop/estimator", estimator)));
  await ok(api.admin.post("/admin/shop/estimator", change));
}
