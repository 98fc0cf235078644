import { productPath } from "@lbl/domain/catalog/offer";
import type { Product } from "@lbl/domain/catalog/schemas";
import { escapeXml } from "@lbl/domain/values/html";
import { LIMITS } from "@lbl/domain/values/limits";
import { QueryClient } from "@tanstack/react-query";
import { callStore, knownShop } from "../../api/store.ts";
import { categoriesQuery, categoryPath } from "../catalog/queries.ts";

const PAGES = [
  "/",
  "/products",
  "/services",
  "/order-now",
  "/featured",
  "/about",
  "/contact",
  "/return-policy",
  "/terms-and-conditions",
  "/privacy",
];

async function allProducts(client: QueryClient): Promise<Product[]> {
  const products: Product[] = [];
  for (let offset = 0, count = 1; offset < count; offset += LIMITS.pageSize) {
    const query = { limit: LIMITS.pageSize, offset };
    const page = await callStore(client, "GET /store/catalog/products", { query });
    products.push(...page.products);
    count = page.count;
  }
  return products;
}

/** Throws in an outage: a short sitemap would tell search engines that the products are gone. */
export async function sitemap(): Promise<Response> {
  const client = new QueryClient();
  const shop = await knownShop(client);
  const { categories } = await client.query(categoriesQuery);
  const entry = (path: string, more = ""): string =>
    `<url><loc>${escapeXml(shop.public_url + path)}</loc>${more}</url>`;
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...[...PAGES, ...categories.map(categoryPath)].map((path) => entry(path)),
    ...(await allProducts(client)).map((product) =>
      entry(productPath(product), `<lastmod>${product.updated_at}</lastmod>`),
    ),
    "</urlset>\n",
  ].join("\n");
  return new Response(xml, { headers: { "content-type": "application/xml; charset=utf-8" } });
}

/** Private pages are not listed: a crawler must be let in to read that they are `noindex`. */
export async function robots(): Promise<Response> {
  const shop = await knownShop(new QueryClient());
  const closed = ["/admin", "/app", "/auth", "/hooks", "/practice"];
  const text = [
    "User-agent: *",
    ...closed.map((path) => `Disallow: ${path}/`),
    `Sitemap: ${shop.public_url}/sitemap.xml\n`,
  ].join("\n");
  return new Response(text, { headers: { "content-type": "text/plain; charset=utf-8" } });
}
