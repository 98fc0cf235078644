import { randomInt, randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeReference } from "@lbl/domain/values/reference";
import { type Api, ok, type Reply } from "./client.ts";
import { unique } from "./products.ts";

/** One invented database, exported three ways, with what should come of it. It is not committed. */
export const SAMPLE_EXPORTS =
  process.env.SAMPLE_EXPORTS ?? join(import.meta.dirname, "../../../shared/data/old-site");

export const hasSampleExports = existsSync(SAMPLE_EXPORTS);

/** By file name. */
export type Files = Record<string, string | Buffer>;

export function sampleExport(form: string): Record<string, string> {
  const folder = join(SAMPLE_EXPORTS, form);
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

export const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

export const anOldId = () => randomInt(1e6, 1e9);

export function anOldProduct(fields: object = {}) {
  return {
    id: anOldId(),
    name: `Hook ${unique()}`,
    description: "A hook.",
    price: "100.00",
    stock: 5,
    category: null,
    color: "Red",
    starred: false,
    colorOptions: '["Red","Blue"]',
    ...fields,
  };
}

export function anOldLine(product: { id: number; name: string }, fields: object = {}) {
  return {
    id: product.id,
    name: product.name,
    type: "regular",
    price: 90,
    quantity: 2,
    colorOption: "Red",
    ...fields,
  };
}

/** R180 of goods and R60 of shipping, paid yesterday. */
export function anOldOrder(fields: object = {}) {
  return {
    id: randomUUID(),
    reference_code: makeReference(randomInt),
    customer_name: "Naledi van Wyk",
    customer_email: `${unique()}@example.com`,
    customer_phone: "082 555 0101",
    ...{ shipping_address: "4 Sample Road", city: "Durban", postal_code: "4001" },
    shipping_method: "locker-to-door",
    products: [anOldLine({ id: 1, name: "Discontinued Vase" })],
    total: 240,
    payment_method: "Bank Transfer",
    ...{ status: "paid", paid: true, delivered: false },
    created_at: daysAgo(1),
    status_history: null,
    waybill_number: null,
    ...fields,
  };
}

export function asFiles(tables: Record<string, object[]>): Files {
  return Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [`${name}.json`, JSON.stringify(rows)]),
  );
}

export async function sendFiles(
  { shop, admin }: Api,
  path: string,
  files: Files,
  fields: Record<string, string> = {},
): Promise<Reply> {
  const body = new FormData();
  for (const [name, content] of Object.entries(files))
    body.append("file", new Blob([content as string]), name);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const reply = await fetch(shop.url + path, { method: "POST", headers: admin.headers, body });
  const text = await reply.text();
  return { status: reply.status, headers: reply.headers, text, body: JSON.parse(text) };
}

export async function startImport(api: Api, files: Files, dry_run = false): Promise<string> {
  return (await ok(sendFiles(api, "/admin/shop/imports", files, { dry_run: String(dry_run) })))
    .import.id;
}

export async function importReport(
  api: Api,
  id: string,
  until = (run: any) => run.state !== "running",
) {
  for (; ; await sleep(100)) {
    const { import: run } = await ok(api.admin.get(`/admin/shop/imports/${id}`));
    if (until(run)) return run;
  }
}

/** Gives the finished import, with each table's outcomes as `counts`, the zeros left out. */
export async function importFiles(api: Api, files: Files, dry_run = false) {
  const run = await importReport(api, await startImport(api, files, dry_run));
  if (run.state !== "done") throw new Error(`The import failed: ${run.failure}`);
  const counts = run.tables.map(({ table, ...tally }: any) => [
    table,
    Object.fromEntries(Object.entries(tally).filter(([, count]) => count)),
  ]);
  return { ...run, counts: Object.fromEntries(counts) };
}

export const moveIn = (api: Api, tables: Record<string, object[]>, dry_run = false) =>
  importFiles(api, asFiles(tables), dry_run);

/** As its owner sees it. */
export async function movedProduct(api: Api, { id }: { id: number }) {
  const { product } = await ok(api.store.get(`/store/catalog/products/${id}`));
  return (await ok(api.admin.get(`/admin/shop/products/${product.id}`))).product;
}

export async function movedOrder(api: Api, { reference_code }: { reference_code: string }) {
  return (await ok(api.admin.get(`/admin/shop/orders/${reference_code}`))).order;
}
