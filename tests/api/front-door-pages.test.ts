import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { frontDoorWithStandIn, json, VASE } from "../stand-ins/backend.ts";

const SCRIPT_BUDGET_BYTES = 150_000;

const rig = await frontDoorWithStandIn();
afterAll(() => rig[Symbol.asyncDispose]());

const get = (path: string) => fetch(rig.url + path, { redirect: "manual" });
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
  test.each(["/", "/products", "/products/vase"])("%s keeps to the script budget", async (page) => {
    const bytes = (await scriptsOf(page)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    // React alone is more than the lower bound, so a page whose scripts were missed cannot pass.
    expect(bytes).toBeGreaterThan(60_000);
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  });

  test("built files are precompressed and immutable, and nothing else is served as one", async () => {
    const [script] = all(await textOf("/"), /src="(\/assets\/[^"]+\.js)"/g);
    const answer = await fetch(rig.url + script, { headers: { "accept-encoding": "gzip, br" } });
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
    const { Client } = createRequire(import.meta.url)("@medusajs/js-sdk");
    rig.routes["/store/refused"] = json({ message: "No.", code: "out_of_stock", issues: [] }, 409);
    const error = await new Client({ baseUrl: rig.url })
      .fetch("/store/refused")
      .catch((thrown) => thrown);
    expect({ ...error }).toEqual({ status: 409, statusText: "Conflict" });
  });
});

describe("the first HTML", () => {
  test("holds the chosen offer's price and stock, for readers and as structured data", async () => {
    for (const [query, shown, plain, sku] of [
      ["", "R 1 234.50", "1234.50", "variant_one"],
      ["?variant=variant_two", "R 2 000.00", "2000.00", "variant_two"],
    ]) {
      const html = await textOf(`/products/vase${query}`);
      expect(html).toMatch(new RegExp(`Twisted Vase</h1><p[^>]*><span[^>]*>${shown}<.*?In Stock`));
      expect(html).toContain(`<link rel="canonical" href="${rig.url}/products/vase"`);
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
    "/track/LBL-K7MQQ",
    "/track/x",
  ])("%s is a true 404", async (path) => expect((await get(path)).status).toBe(404));

  test.each([
    "/products?page=abc",
    "/products?page=-1&q=%00",
    `/products?q=${"x".repeat(5000)}`,
    "/products?q=1e5&fbclid=a+b%20c",
  ])("an odd query still gives a page (%#)", async (path) =>
    expect((await fetch(rig.url + path)).status).toBe(200),
  );

  test("a reference is taken as people type it, with or without script", async () => {
    expect((await get("/track?ref=lbl+k7mqq")).headers.get("location")).toBe("/track/LBL-K7MQQ");
    expect((await get("/track/lbl%20k7mqq?key=1e5")).headers.get("location")).toBe(
      "/track/LBL-K7MQQ?key=1e5",
    );
  });

  test("the sitemap lists every product, past the API's page size, and robots.txt names it", async () => {
    const products = Array.from({ length: 130 }, (_, n) => ({
      ...VASE,
      id: `p${n}`,
      handle: `vase-${n}`,
    }));
    rig.routes["/store/catalog/products"] = (request, response) => {
      const query = new URL(request.url!, rig.url).searchParams;
      const offset = Number(query.get("offset"));
      json({ products: products.slice(offset, offset + Number(query.get("limit"))), count: 130 })(
        request,
        response,
      );
    };
    const listed = all(await textOf("/sitemap.xml"), /<loc>(.*?)<\/loc>/g);

    expect(listed.filter((url) => url.includes("/products/"))).toEqual(
      products.map(({ handle }) => `${rig.url}/products/${handle}`),
    );
    expect(listed.join()).not.toMatch(/cart|checkout|track/);
    expect(await textOf("/robots.txt")).toContain(`Sitemap: ${rig.url}/sitemap.xml`);
  });
});

describe("pictures", async () => {
  const original = await sharp({
    create: { width: 900, height: 900, channels: 3, background: "teal" },
  })
    .webp()
    .toBuffer();
  rig.routes["/media/vase.webp"] = (_request, response) => response.end(original);
  rig.routes["/media/notes.txt"] = (_request, response) => response.end("Not a picture");

  test.each([
    ["/pictures/vase.webp/384.avif", "image/avif", 384, 384],
    ["/pictures/vase.webp/1200.webp", "image/webp", 900, 900],
    ["/pictures/vase.webp/share.jpg", "image/jpeg", 1200, 630],
    ["/share.jpg", "image/jpeg", 1200, 630],
  ])("%s is %s at %i by %i", async (path, type, width, height) => {
    const answer = await get(path);
    expect(answer.headers.get("content-type")).toBe(type);
    expect(await sharp(await answer.arrayBuffer()).metadata()).toMatchObject({ width, height });
  });

  test("a picture is made once, however many ask at once", async () => {
    rig.seen.length = 0;
    await Promise.all(Array.from({ length: 5 }, () => get("/pictures/vase.webp/96.webp")));
    expect(rig.seen).toHaveLength(1);
  });

  test("only the shop's own pictures are resized, and only to the fixed widths", async () => {
    rig.seen.length = 0;
    for (const path of [
      "vase.webp/385.webp",
      "vase.webp/384.png",
      "..%2Fshop.json/96.webp",
      "a/b/96.webp",
    ]) {
      expect((await get(`/pictures/${path}`)).status).toBe(404);
    }
    expect(rig.seen).toEqual([]);
    expect((await get("/pictures/gone.webp/96.webp")).status).toBe(404);
    expect((await get("/pictures/notes.txt/96.webp")).status).toBe(404);
  });
});
