import { onTestFinished } from "vitest";
import { type Api, ok } from "./client.ts";

/** It is removed when the test ends, since it may cover other tests' products. */
export async function aPriceSale(api: Api, fields: object) {
  const { sale } = await ok(
    api.admin.post("/admin/shop/sales", { name: "A sale", percent: 20, ...fields }),
  );
  onTestFinished(async () => void (await api.admin.delete(`/admin/shop/sales/${sale.id}`)));
  return sale;
}

/** The JSON-LD of a product's page, and the page. */
export async function productMarkup(api: Api, { handle }: { handle: string }) {
  const { text: html } = await api.store.get(`/products/${handle}`);
  const scripts = [...html.matchAll(/<script type="application\/ld\+json"[^>]*>(.*?)<\/script>/gs)];
  return {
    html,
    markup: scripts.map(([, json]) => JSON.parse(json)).find((one) => one["@type"] === "Product"),
  };
}
