import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { aProduct, connect, ok, sdkFor } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const SCRIPT_BUDGET_BYTES = 150_000;

const shop = await sharedShop();
const api = await connect(shop);
const vase = await aProduct(api, {
  price: 1234.5,
  bundles: [{ title: "Pair", price: 2000, unit_count: 2 }],
});
const pair = vase.bundles[0].variant_id;
const vasePath = `/products/${vase.handle}`;

const get = (path: string) => fetch(shop.url + path, { redirect: "manual" });
const textOf = async (path: string) => (await get(path)).text();
const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1]!);

/** Every script that the page names, and all that those import in turn. */
async function scriptsOf(page: string) {
  const html = await textOf(page);
  const paths = new Set(all(html, /(?:src|href)="(\/assets\/[^"]+\.js)"/g));
  const scripts: string[] = [];
  for (const path of paths) {
    const script = await textOf(path);
    scripts.push(script);
    for (const name of all(script, /(?:from|import)"\.\/([^"]+)"/g)) paths.add(`/assets/${name}`);
  }
  return scripts;
}

describe("scripts", () => {
  test.each(["/", "/products", vasePath, "/contact"])(
    "%s keeps to the script budget",
    async (page) => {
      const bytes = (await scriptsOf(page)).reduce(
        (sum, script) => sum + gzipSync(script).length,
        0,
      );
      // React alone is more than the lower bound, so a page whose scripts were missed cannot pass.
      expect(bytes).toBeGreaterThan(60_000);
      expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
    },
  );

  test("built files are precompressed and immutable, and nothing else is served as one", async () => {
    const [script] = all(await textOf("/"), /src="(\/assets\/[^"]+\.js)"/g);
    const answer = await fetch(shop.url + script, { headers: { "accept-encoding": "gzip, br" } });
    expect(answer.headers.get("content-encoding")).toBe("br");
    expect(answer.headers.get("cache-control")).toContain("immutable");
    expect((await get("/assets/gone.js")).status).toBe(404);
    expect((await get("/assets/..%2f..%2fserver/server.js")).status).toBe(404);
  });

  test("the policy allows the page's own scripts by hash, and forms only to the shop and PayFast", async () => {
    const policy = (await get("/")).headers.get("content-security-policy")!;
    expect(policy).toMatch(/^default-src 'self'; script-src 'self'( 'sha256-[^']+')+;/);
    expect(policy).toMatch(/form-action 'self' [^;]*https:\/\/\*\.payfast\.co\.za/);
    expect(policy).toContain("frame-ancestors 'none'");
  });

  test("Medusa's SDK still drops an error's code and issues, so the browser cannot use it for forms", async () => {
    const refused = await api.store.post("/store/checkouts");
    expect(refused.body).toMatchObject({ code: "invalid_input", issues: expect.any(Array) });
    const error = await sdkFor(api)
      .client.fetch("/store/checkouts", { method: "POST", body: {} })
      .catch((thrown) => thrown);
    expect({ ...error }).toEqual({ status: 400, statusText: "Bad Request" });
  });
});

describe("the first HTML", () => {
  test("holds the chosen offer's price and stock, for readers and as structured data", async () => {
    for (const [query, shown, plain, sku] of [
      ["", "R 1 234.50", "1234.50", vase.variant_id],
      [`?variant=${pair}`, "R 2 000.00", "2000.00", pair],
    ]) {
      const html = await textOf(vasePath + query);
      expect(html).toMatch(new RegExp(`${vase.title}</h1><p[^>]*><span[^>]*>${shown}<.*?In Stock`));
      expect(html).toContain(`<link rel="canonical" href="${shop.url}${vasePath}"`);
      const data = all(html, /<script type="application\/ld\+json">(.*?)<\/script>/g).map((text) =>
        JSON.parse(text),
      );
      expect(data.find((entry) => entry["@type"] === "Product")).toMatchObject({
        sku,
        offers: {
          "@type": "Offer",
          price: plain,
          priceCurrency: "ZAR",
          availability: "https://schema.org/InStock",
        },
      });
      expect(
        data.find((entry) => entry["@type"] === "BreadcrumbList").itemListElement,
      ).toHaveLength(3);
    }
  });

  test.each([
    "/nowhere",
    "/products/gone",
    "/products/%00",
    "/category/gone",
    "/track/LBL-22222",
    "/track/x",
  ])("%s is a true 404", async (path) => expect((await get(path)).status).toBe(404));

  test.each([
    "/products?page=abc",
    "/products?page=-1&q=%00",
    `/products?q=${"x".repeat(5000)}`,
    "/products?q=1e5&fbclid=a+b%20c",
  ])("an odd query still gives a page (%#)", async (path) =>
    expect((await fetch(shop.url + path)).status).toBe(200),
  );

  test("a reference is taken as people type it, with or without script", async () => {
    expect((await get("/track?ref=lbl+k7mqq")).headers.get("location")).toBe("/track/LBL-K7MQQ");
    expect((await get("/track/lbl%20k7mqq?key=1e5")).headers.get("location")).toBe(
      "/track/LBL-K7MQQ?key=1e5",
    );
  });

  test("the sitemap lists every product and no private page, and robots.txt names it", async () => {
    const listed = all(await textOf("/sitemap.xml"), /<loc>(.*?)<\/loc>/g);
    const { count } = await ok(api.store.get("/store/catalog/products"));

    expect(new Set(listed.filter((url) => url.includes("/products/"))).size).toBe(count);
    expect(listed).toContain(shop.url + vasePath);
    for (const path of ["/cart", "/checkout", "/order-confirmation"])
      expect(listed).not.toContain(shop.url + path);
    expect(await textOf("/robots.txt")).toContain(`Sitemap: ${shop.url}/sitemap.xml`);
  });
});

describe("pictures", async () => {
  const { categories } = await ok(api.store.get("/store/catalog/categories"));
  const { image_url } = categories.find(({ handle }) => handle === "phone-stand");
  const folder = `/pictures/${image_url.split("/").pop()}`;

  test.each([
    [`${folder}/384.avif`, "image/avif", 384, 384],
    [`${folder}/192.webp`, "image/webp", 192, 192],
    [`${folder}/share.jpg`, "image/jpeg", 1200, 630],
    ["/share.jpg", "image/jpeg", 1200, 630],
  ])("%s is %s at %i by %i", async (path, type, width, height) => {
    const answer = await get(path);
    expect(answer.headers.get("content-type")).toBe(type);
    expect(await sharp(await answer.arrayBuffer()).metadata()).toMatchObject({ width, height });
  });

  test("a picture that the shop does not have is a 404", async () => {
    expect((await get("/pictures/gone.webp/96.webp")).status).toBe(404);
  });
});
