import { describe, expect, test } from "vitest";
import { act, aProduct, connect, ok, placeOrder } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { tappedDoor } from "../shop/tapped-door.ts";

const shop = await sharedShop();
const api = await connect(shop);
const product = await aProduct(api);

const CLAIMS = {
  "x-forwarded-for": "203.0.113.9, 198.51.100.7",
  "x-forwarded-proto": "https",
  "x-real-ip": "203.0.113.9",
  "cf-connecting-ip": "203.0.113.9",
  "true-client-ip": "203.0.113.9",
  forwarded: "for=203.0.113.9",
};

async function follow(doorUrl: string, { reference }) {
  const answer = await fetch(`${doorUrl}/store/tracking/${reference}/events`, {
    headers: api.store.headers,
  });
  const reader = answer.body!.pipeThrough(new TextDecoderStream()).getReader();
  /** Reads on until the text comes. False if the stream ends first. */
  async function reaches(text: string) {
    for (let read = ""; !read.includes(text);) {
      const { done, value } = await reader.read();
      if (done) return false;
      read += value;
    }
    return true;
  }
  return { reaches, leave: () => reader.cancel() };
}

describe("who the visitor is", () => {
  test("is the socket's address, whatever they claim, on API calls and while rendering", async () => {
    await using door = await tappedDoor(shop);
    const folders = ["store", "admin", "auth", "app", "hooks", "media", "practice"];
    const passedOn = [
      ...folders.map((name) => `/${name}/x`),
      "/shop.json",
      "/merchant-feed.xml",
      "/openapi.json",
    ];
    for (const path of [...passedOn, `/products/${product.id}`]) {
      await fetch(door.url + path, { headers: CLAIMS, redirect: "manual" });
    }

    expect(door.seen.map(({ path }) => path)).toEqual([
      ...passedOn,
      "/shop.json",
      `/store/catalog/products/${product.id}`,
      "/store/catalog/products",
    ]);
    for (const { headers } of door.seen) {
      expect(headers).toMatchObject({
        "x-forwarded-for": "127.0.0.1",
        "x-forwarded-proto": "http",
      });
      expect(JSON.stringify(headers)).not.toContain("203.0.113.9");
    }
  });

  test("is the last hop before a trusted proxy, and the protocol is the public one", async () => {
    await using door = await tappedDoor(shop, {
      TRUSTED_PROXIES: "loopback",
      PUBLIC_URL: "https://shop.example",
    });
    for (const claim of [CLAIMS["x-forwarded-for"], "not an address"]) {
      await fetch(`${door.url}/store/lockers`, { headers: { "x-forwarded-for": claim } });
    }

    expect(door.seen.map(({ headers }) => headers["x-forwarded-for"])).toEqual([
      "198.51.100.7",
      "127.0.0.1",
    ]);
    expect(door.seen[0]!.headers["x-forwarded-proto"]).toBe("https");
  });
});

describe("passing on", () => {
  test("text is compressed as the visitor asks, and a session's cookie goes both ways", async () => {
    const login = await api.admin.post("/auth/session");
    const cookie = login.headers.getSetCookie()[0]!.split(";")[0]!;
    for (const encoding of ["br", "gzip", "identity"]) {
      const answer = await fetch(`${shop.url}/admin/products?limit=3`, {
        headers: { cookie, "accept-encoding": encoding },
      });
      expect(answer.headers.get("content-encoding") ?? "identity").toBe(encoding);
      expect((await answer.json()).products).toHaveLength(3);
    }
  });

  test("each event arrives as it is sent, and a reader who leaves frees the backend", async () => {
    await using door = await tappedDoor(shop);
    const order = await placeOrder(api);
    const events = await follow(door.url, order);

    expect(await events.reaches('"paid":false')).toBe(true);
    await ok(act(api, order, "paid", { paid: true }));
    expect(await events.reaches('"paid":true')).toBe(true);
    expect(door.seen[0]!.closed).toBe(false);
    await events.leave();
    await expect.poll(() => door.seen[0]!.closed).toBe(true);
  });

  test("100 MB flows on while it is still being sent, and its refusal reaches the sender", async () => {
    await using door = await tappedDoor(shop);
    async function* megabytes() {
      for (let sent = 0; sent < 100; sent++) {
        yield Buffer.alloc(1_000_000, " ");
        if (sent === 0) await expect.poll(() => door.seen.length).toBe(1);
      }
    }
    const headers = { ...api.store.headers, "content-type": "application/json" };

    const answer = await fetch(`${door.url}/store/checkouts`, {
      method: "POST",
      headers,
      body: megabytes(),
      duplex: "half",
    });
    expect(answer.status).toBe(413);
  });
});

describe("an outage", () => {
  async function expectErrorPage(url: string, message: string) {
    const answer = await fetch(url);
    const html = await answer.text();
    expect([url, answer.status, answer.headers.get("cache-control")]).toEqual([
      url,
      503,
      "no-store",
    ]);
    expect(html).toContain(message);
    expect(html).not.toMatch(/not found|no products/i);
  }

  test("is a JSON 503 or an error page, never 'not found', and logs no key", async () => {
    await using door = await tappedDoor(shop);
    expect((await fetch(`${door.url}/health`)).status).toBe(200);
    door.wire.cut = /./;

    for (const path of [
      "/store/checkouts/cart_secret/place",
      "/store/catalog/products",
      "/health",
    ]) {
      const answer = await fetch(door.url + path);
      expect([answer.status, (await answer.json()).code]).toEqual([503, "busy"]);
    }
    for (const path of [`/products/${product.id}`, "/category/x", "/track/LBL-K7MQQ?key=secret"]) {
      await expectErrorPage(door.url + path, "Unexpected Application Error!");
    }
    expect((await fetch(`${door.url}/sitemap.xml`)).status).toBe(503);
    expect(door.log()).not.toContain("secret");
  });

  test("of the store API alone fails the health check, and each page says what failed", async () => {
    await using door = await tappedDoor(shop);
    door.wire.cut = /^\/store\//;

    expect((await fetch(`${door.url}/health`)).status).toBe(503);
    await expectErrorPage(`${door.url}/`, "Unexpected Application Error!");
    await expectErrorPage(`${door.url}/products`, "Unexpected Application Error!");
    await expectErrorPage(
      `${door.url}/products/${product.id}`,
      "Failed to load product. Please try again later.",
    );
    await expectErrorPage(`${door.url}/track/LBL-K7MQQ?key=secret`, "Failed to load order details");
    expect(door.log()).not.toContain("secret");
  });
});

describe("stopping", () => {
  test("SIGTERM ends event streams, finishes work in flight and exits", async () => {
    await using door = await tappedDoor(shop);
    const events = await follow(door.url, await placeOrder(api));
    const hold = Promise.withResolvers<void>();
    door.wire.hold = hold.promise;
    const inFlight = fetch(`${door.url}/store/lockers`, { headers: api.store.headers });
    await expect.poll(() => door.callsTo("/store/lockers")).toHaveLength(1);

    door.child.kill("SIGTERM");
    expect(await events.reaches("nothing that is ever sent")).toBe(false);
    hold.resolve();
    expect(await (await inFlight).json()).toHaveProperty("lockers");
    expect(await door.exited).toEqual([0, null]);
  });

  test("it exits when its launcher is gone", async () => {
    await using door = await tappedDoor(shop);
    door.child.disconnect();
    expect(await door.exited).toEqual([0, null]);
  });
});
