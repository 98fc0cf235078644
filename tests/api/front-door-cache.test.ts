import { expect, test } from "vitest";
import { frontDoorWithStandIn, json, VASE } from "../stand-ins/backend.ts";

const VASE_PATH = "/store/catalog/products/vase";

const textOf = async (url: string) => (await fetch(url)).text();

test("simultaneous visitors to a page cost the backend one call", async () => {
  await using rig = await frontDoorWithStandIn();
  const pages = await Promise.all(
    Array.from({ length: 20 }, () => textOf(`${rig.url}/products/vase`)),
  );

  expect(new Set(pages).size).toBe(1);
  expect(rig.seen.filter(({ path }) => path === VASE_PATH)).toHaveLength(1);
});

test("a write through the front door shows at once, and a change behind it soon after", async () => {
  await using rig = await frontDoorWithStandIn();
  rig.routes["/admin/edit"] = json({});
  for (const path of ["/products/vase", VASE_PATH]) {
    const rename = (title) => (rig.routes[VASE_PATH] = json({ product: { ...VASE, title } }));
    await textOf(rig.url + path);

    rename(`Edited ${path}`);
    await fetch(`${rig.url}/admin/edit`, { method: "POST" });
    expect(await textOf(rig.url + path)).toContain(`Edited ${path}`);

    rename(`Changed ${path}`);
    await expect.poll(() => textOf(rig.url + path)).toContain(`Changed ${path}`);
  }
});

test("a page that has not changed keeps its ETag when it is rendered again", async () => {
  await using rig = await frontDoorWithStandIn();
  rig.routes["/admin/edit"] = json({});
  const first = await fetch(`${rig.url}/products/vase`);
  const headers = { "if-none-match": first.headers.get("etag")! };
  await fetch(`${rig.url}/admin/edit`, { method: "POST" });

  const again = await fetch(`${rig.url}/products/vase`, { headers });
  expect(rig.seen.filter(({ path }) => path === VASE_PATH)).toHaveLength(2);
  expect(again.status).toBe(304);

  rig.routes[VASE_PATH] = json({ product: { ...VASE, stock: 3 } });
  await fetch(`${rig.url}/admin/edit`, { method: "POST" });
  expect((await fetch(`${rig.url}/products/vase`, { headers })).status).toBe(200);
});

test("private pages are made for each visitor, and are neither kept nor listed", async () => {
  await using rig = await frontDoorWithStandIn();
  for (const path of [
    "/cart",
    "/checkout",
    "/order-confirmation",
    "/track/LBL-K7MQQ",
    "/about?key=x",
  ]) {
    rig.seen.length = 0;
    const answers = await Promise.all([fetch(rig.url + path), fetch(rig.url + path)]);

    expect(rig.seen.filter((call) => call.path === "/shop.json")).toHaveLength(2);
    expect(Object.fromEntries(answers[0].headers)).toMatchObject({
      "cache-control": "no-store",
      "x-robots-tag": "noindex",
      "referrer-policy": "strict-origin",
    });
  }
});

test("cached data carries no visitor's credentials, and is not shared between API keys", async () => {
  await using rig = await frontDoorWithStandIn();
  rig.routes[VASE_PATH] = (request, response) => {
    response.setHeader("set-cookie", "session=1");
    json({}, request.headers["x-publishable-api-key"] === "pk_test" ? 200 : 400)(request, response);
  };
  const headers = {
    "x-publishable-api-key": "pk_test",
    cookie: "owner=1",
    authorization: "Bearer owner",
  };

  const answer = await fetch(rig.url + VASE_PATH, { headers });
  expect([answer.status, answer.headers.getSetCookie()]).toEqual([200, []]);
  expect(JSON.stringify(rig.seen)).not.toContain("owner");
  expect((await fetch(rig.url + VASE_PATH)).status).toBe(400);
});
