import { once } from "node:events";
import http from "node:http";
import { describe, expect, test } from "vitest";
import { frontDoorWithStandIn, json } from "../stand-ins/backend.ts";

const CLAIMS = {
  "x-forwarded-for": "203.0.113.9, 198.51.100.7",
  "x-forwarded-proto": "https",
  "x-real-ip": "203.0.113.9",
  "cf-connecting-ip": "203.0.113.9",
  "true-client-ip": "203.0.113.9",
  forwarded: "for=203.0.113.9",
};

const PASSED_ON = [
  "/store/x",
  "/admin/x",
  "/auth/x",
  "/app",
  "/hooks/x",
  "/media/x",
  "/practice/x",
];

function eventStream() {
  const opened = Promise.withResolvers<http.ServerResponse>();
  const handler = (_request, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
    opened.resolve(response);
  };
  return { handler, opened: opened.promise };
}

const readerOf = (answer: Response) =>
  answer.body!.pipeThrough(new TextDecoderStream()).getReader();

describe("who the visitor is", () => {
  test("is the socket's address, whatever they claim, on API calls and while rendering", async () => {
    await using rig = await frontDoorWithStandIn();
    const paths = [...PASSED_ON, "/shop.json", "/merchant-feed.xml", "/openapi.json"];
    for (const path of [...paths, "/products/vase"])
      await fetch(rig.url + path, { headers: CLAIMS });

    expect(rig.seen.map(({ path }) => path)).toEqual([
      ...paths,
      "/shop.json",
      "/store/catalog/products/vase",
    ]);
    for (const { headers } of rig.seen) {
      expect(headers).toMatchObject({
        "x-forwarded-for": "127.0.0.1",
        "x-forwarded-proto": "http",
      });
      expect(JSON.stringify(headers)).not.toContain("203.0.113.9");
    }
  });

  test("is the last hop before a trusted proxy, and the protocol is the public one", async () => {
    await using rig = await frontDoorWithStandIn({
      TRUSTED_PROXIES: "loopback",
      PUBLIC_URL: "https://shop.example",
    });
    await fetch(`${rig.url}/store/x`, {
      headers: { "x-forwarded-for": CLAIMS["x-forwarded-for"] },
    });
    await fetch(`${rig.url}/store/x`, { headers: { "x-forwarded-for": "not an address" } });

    expect(rig.seen.map(({ headers }) => headers["x-forwarded-for"])).toEqual([
      "198.51.100.7",
      "127.0.0.1",
    ]);
    expect(rig.seen[0]!.headers["x-forwarded-proto"]).toBe("https");
  });
});

describe("passing on", () => {
  test("text is compressed, and cookies and redirects arrive as sent", async () => {
    await using rig = await frontDoorWithStandIn();
    rig.routes["/admin/long"] = json({ text: "Môre ".repeat(1000) });
    rig.routes["/admin"] = (_request, response) =>
      response.writeHead(302, { location: "/app", "set-cookie": ["a=1", "b=2"] }).end();

    for (const encoding of ["br", "gzip", "identity"]) {
      const answer = await fetch(`${rig.url}/admin/long`, {
        headers: { "accept-encoding": encoding },
      });
      expect(answer.headers.get("content-encoding") ?? "identity").toBe(encoding);
      expect((await answer.json()).text).toBe("Môre ".repeat(1000));
    }
    const moved = await fetch(`${rig.url}/admin`, { redirect: "manual" });
    expect([moved.status, moved.headers.get("location")]).toEqual([302, "/app"]);
    expect(moved.headers.getSetCookie()).toEqual(["a=1", "b=2"]);
  });

  test("each event arrives as it is sent, and a reader who leaves frees the backend", async () => {
    await using rig = await frontDoorWithStandIn();
    const stream = eventStream();
    rig.routes["/store/events"] = stream.handler;

    const reader = readerOf(await fetch(`${rig.url}/store/events`));
    expect((await reader.read()).value).toBe("data: 1\n\n");
    const source = await stream.opened;
    source.write("data: 2\n\n");
    expect((await reader.read()).value).toBe("data: 2\n\n");
    await Promise.all([once(source, "close"), reader.cancel()]);
  });

  test("a 100 MB upload reaches the backend while it is still being sent", async () => {
    await using rig = await frontDoorWithStandIn();
    const firstBytes = Promise.withResolvers<void>();
    rig.routes["/store/uploads"] = async (request, response) => {
      let bytes = 0;
      for await (const chunk of request) {
        bytes += chunk.length;
        firstBytes.resolve();
      }
      json({ bytes })(request, response);
    };
    async function* megabytes() {
      for (let sent = 0; sent < 100; sent++) {
        yield Buffer.alloc(1_000_000);
        await firstBytes.promise;
      }
    }

    const answer = await fetch(`${rig.url}/store/uploads`, {
      method: "POST",
      body: megabytes(),
      duplex: "half",
    });
    expect(await answer.json()).toEqual({ bytes: 100_000_000 });
  });

  test("a refusal in the middle of an upload reaches the sender", async () => {
    await using rig = await frontDoorWithStandIn();
    rig.routes["/store/uploads"] = json({ code: "too_large" }, 413);

    for (let attempt = 0; attempt < 3; attempt++) {
      const answer = await fetch(`${rig.url}/store/uploads`, {
        method: "POST",
        body: Buffer.alloc(30_000_000),
      });
      expect([answer.status, await answer.json()]).toEqual([413, { code: "too_large" }]);
    }
  });
});

describe("an outage", () => {
  test("is a JSON 503 or an error page, never 'not found', and logs no key", async () => {
    await using rig = await frontDoorWithStandIn();
    expect((await fetch(`${rig.url}/health`)).status).toBe(200);
    rig.stopBackend();

    for (const path of [
      "/store/checkouts/cart_secret/place",
      "/store/catalog/products",
      "/health",
    ]) {
      const answer = await fetch(rig.url + path);
      expect([answer.status, (await answer.json()).code]).toEqual([503, "busy"]);
    }
    for (const path of ["/products/vase", "/category/x", "/track/LBL-K7MQQ?key=secret"]) {
      const answer = await fetch(rig.url + path);
      expect([answer.status, answer.headers.get("cache-control")]).toEqual([503, "no-store"]);
      const html = await answer.text();
      expect(html).toContain("Unexpected Application Error!");
      expect(html).not.toMatch(/not found|no products/i);
    }
    expect((await fetch(`${rig.url}/sitemap.xml`)).status).toBe(503);
    expect(rig.log()).not.toContain("secret");
  });

  test("of the catalogue alone fails the health check, and each page says what failed", async () => {
    await using rig = await frontDoorWithStandIn();
    for (const path of [
      "/store/catalog/products",
      "/store/catalog/products/vase",
      "/store/tracking/LBL-K7MQQ",
    ]) {
      rig.routes[path] = json({ message: "The database is away." }, 500);
    }

    expect((await fetch(`${rig.url}/health`)).status).toBe(503);
    for (const [path, message] of [
      ["/", "Unexpected Application Error!"],
      ["/products", "Unexpected Application Error!"],
      ["/products/vase", "Failed to load product. Please try again later."],
      ["/track/LBL-K7MQQ", "Failed to load order details"],
    ]) {
      const answer = await fetch(rig.url + path);
      const html = await answer.text();
      expect([path, answer.status]).toEqual([path, 503]);
      expect(html).toContain(message);
      expect(html).not.toMatch(/not found|no products/i);
    }
  });
});

describe("stopping", () => {
  test("SIGTERM ends event streams, finishes work in flight and exits", async () => {
    await using rig = await frontDoorWithStandIn();
    const slow = Promise.withResolvers<http.ServerResponse>();
    rig.routes["/store/slow"] = (_request, response) => slow.resolve(response);
    rig.routes["/store/events"] = eventStream().handler;
    const reader = readerOf(await fetch(`${rig.url}/store/events`));
    await reader.read();
    const inFlight = fetch(`${rig.url}/store/slow`, { method: "POST" });
    const waiting = await slow.promise;

    rig.door.kill("SIGTERM");
    expect((await reader.read()).done).toBe(true);
    waiting.end("placed");
    expect(await (await inFlight).text()).toBe("placed");
    expect(await rig.exited).toEqual([0, null]);
  });

  test("it exits when its launcher is gone", async () => {
    await using rig = await frontDoorWithStandIn();
    rig.door.disconnect();
    expect(await rig.exited).toEqual([0, null]);
  });
});
