import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { connect, ok } from "../builders/index.ts";
import { aPhonePhoto } from "../builders/photo.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);
const host = shop.env.PICTURE_PRIVATE_ORIGINS;
const TOO_LARGE = "A picture can be at most 20 MB.";

async function upload(bytes: Buffer, field = "file") {
  const body = new FormData();
  body.set(field, new Blob([bytes], { type: "image/jpeg" }), "IMG_0001.jpg");
  const { headers } = api.admin;
  const reply = await fetch(`${shop.url}/admin/shop/pictures`, { method: "POST", headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

const copy = (url: string) => api.admin.post("/admin/shop/pictures", { url });

async function stored(url: string) {
  expect(url.startsWith(`${shop.url}/media/`)).toBe(true);
  return sharp(await (await fetch(url)).arrayBuffer()).metadata();
}

const blank = (side: number) =>
  sharp({ create: { width: side, height: side, channels: 3, background: "red" } });

// Side by side, so that the others run while one waits for its time limit.
describe.concurrent("the owner's pictures", () => {
  test("a site that stalls is given up on", async () => {
    const { status, body } = await copy(`${host}/stalled`);
    expect([status, body.message]).toEqual([400, expect.stringContaining("took over 10 seconds")]);
  });

  test("a phone's photo is turned upright, resized and stripped, up to 20 MB", async () => {
    const photo = await aPhonePhoto();
    expect(await sharp(photo).metadata()).toMatchObject({
      orientation: 6,
      exif: expect.anything(),
    });
    const padded = (bytes: number) => Buffer.concat([photo], bytes);

    const kept = await stored((await upload(padded(20 * 1024 * 1024))).picture.url);
    expect(kept).toMatchObject({ format: "webp", width: 1200, height: 1600 });
    expect([kept.exif, kept.xmp, kept.orientation]).toEqual([undefined, undefined, undefined]);

    expect(await upload(padded(20 * 1024 * 1024 + 1))).toMatchObject({
      status: 413,
      message: TOO_LARGE,
    });
    expect(await upload(photo.subarray(0, 1_000_000))).toMatchObject({
      status: 400,
      message: "This JPEG is damaged or incomplete.",
    });
  });

  test.each(["png", "webp", "avif", "gif"] as const)(
    "a small %s keeps its size",
    async (format) => {
      const { picture } = await upload(await blank(64).toFormat(format).toBuffer());
      expect(await stored(picture.url)).toMatchObject({ width: 64, height: 64 });
    },
  );

  test.each([
    ["This is a HEIC photo", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    ["This is a video", "\0\0\0\x14ftypqt  \0\0\0\0qt  "],
    ["This is an SVG drawing", '<?xml version="1.0"?><svg width="9" height="9"/>'],
    ["This is a PDF", "%PDF-1.7"],
    ["This is not a picture", "solid cube"],
    ["The file is empty", ""],
  ])("whatever a file is called: %s", async (message, content) => {
    expect(await upload(Buffer.from(content, "latin1"))).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });

  test("a small file of too many pixels, and a file in the wrong field, are refused", async () => {
    const vast = await blank(7100).png({ compressionLevel: 1 }).toBuffer();
    expect(await upload(vast)).toMatchObject({
      status: 413,
      message: "A PNG can have at most 50 megapixels.",
    });
    expect(await upload(await blank(5500).jpeg({ progressive: true }).toBuffer())).toMatchObject({
      status: 413,
      message: "A progressive JPEG can have at most 30 megapixels.",
    });
    expect(await upload(Buffer.from("x"), "photo")).toMatchObject({
      status: 400,
      message: expect.stringContaining('"file"'),
    });
  });

  test("a picture on the web is copied into the shop, once", async () => {
    const { picture } = await ok(copy(` ${host}/redirect?to=/picture.png `));
    expect(await stored(picture.url)).toMatchObject({ format: "webp", width: 300, height: 200 });
    expect(await ok(copy(picture.url))).toEqual({ picture });
  });

  test.each([
    ["/page", 400, "This is a web page"],
    ["/missing.png", 400, "error 404"],
    ["/loop", 400, "redirects too often"],
    ["/huge", 413, TOO_LARGE],
    ["/redirect?to=data:,picture", 400, "Please enter a valid URL."],
  ])("copying %s is refused", async (path, status, message) => {
    expect(await copy(host + path)).toMatchObject({
      status,
      body: { message: expect.stringContaining(message) },
    });
  });

  test("a private address is never reached: by number, by name or after a redirect", async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end()).on(
      "connection",
      () => connections++,
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as AddressInfo;
    try {
      for (const url of [`http://127.0.0.1:${port}/`, `https://localhost:${port}/`]) {
        for (const { status, body } of [
          await copy(url),
          await copy(`${host}/redirect?to=${url}`),
        ]) {
          expect([status, body.message]).toEqual([400, expect.stringContaining("private network")]);
        }
      }
      expect(connections).toBe(0);
    } finally {
      server.close();
    }
  });
});
