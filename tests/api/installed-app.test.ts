import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { client, connect, ok } from "../builders/index.ts";
import { aPicture } from "../builders/pictures.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const MANIFEST = "/app/manifest.webmanifest";
const readManifest = () => ok(client(shop).get(MANIFEST));

async function picture(path: string) {
  const image = sharp(await (await fetch(shop.url + path)).arrayBuffer());
  const { width, height, format } = await image.metadata();
  const pixels = await image.ensureAlpha().raw().toBuffer();
  const at = (x: number, y: number) => {
    const start = 4 * (Math.round(y * height) * width + Math.round(x * width));
    return [...pixels.subarray(start, start + 4)];
  };
  return { shape: `${format} ${width}x${height}`, at };
}

test("the manifest names the shop, and each of its icons is as large as it says", async () => {
  const manifest = await readManifest();

  expect(manifest).toMatchObject({
    name: api.info.name,
    start_url: "/app/today",
    display: "standalone",
    shortcuts: [{ url: "/app/shop-orders/new" }, { url: "/app/print-queue" }],
  });
  for (const { src, sizes } of [
    ...manifest.icons,
    { src: "/app/icon-180.png", sizes: "180x180" },
  ]) {
    const { shape, at } = await picture(src);
    expect([shape, at(0, 0)[3]]).toEqual([`png ${sizes}`, 255]);
  }
});

test("a new logo gives new addresses, and stays inside the circle that a mask keeps", async () => {
  const maskable = async () =>
    (await readManifest()).icons.find(({ purpose }) => purpose === "maskable").src;
  const before = await maskable();
  await ok(api.admin.post("/admin/shop/website", { logo: await aPicture(api) }));
  onTestFinished(
    async () => void (await ok(api.admin.post("/admin/shop/website", { logo: null }))),
  );

  expect(await maskable()).not.toBe(before);
  const { at } = await picture(await maskable());
  const white = [255, 255, 255, 255];
  // The circle crosses the diagonal 0.217 of the way in.
  expect([at(0.21, 0.21), at(0.23, 0.23)]).toEqual([white, at(0.5, 0.5)]);
  expect(at(0.5, 0.5)).not.toEqual(white);
});

test.each([
  [MANIFEST, "application/manifest+json"],
  ["/app/service-worker.js", "text/javascript"],
])("%s is checked each time, and sent again only when it has changed", async (path, type) => {
  const { headers } = await client(shop).get(path);
  const asked = { "if-none-match": headers.get("etag")!, "cache-control": "max-age=0" };
  const again = await fetch(shop.url + path, { headers: asked });

  expect([
    headers.get("content-type")?.split(";")[0],
    headers.get("cache-control"),
    again.status,
  ]).toEqual([type, "no-cache", 304]);
});
