import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { OPEN_ROUTES } from "../../backend/src/api/guards/open-routes.ts";
import { RATE_LIMITS } from "../../backend/src/api/guards/rate-limits.ts";
import { routeMatcher } from "../../backend/src/api/guards/route-pattern.ts";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { connect } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());

/** One request for each method that each open pattern lets through. */
const openRequests = OPEN_ROUTES.flatMap((pattern) => {
  const [method, path] = pattern.split(" ");
  const methods = { "*": ["GET", "POST", "DELETE"], WRITE: ["POST", "DELETE"] }[method] ?? [method];
  return methods.map((one) => ({ method: one, originalUrl: path.replace(/\*+/g, "any") }));
});

const MEDUSA_CATALOGUE = [
  ...["products", "product-variants", "product-categories", "product-tags", "product-types"],
  ...["product-options", "collections", "regions", "currencies"],
].flatMap((name) => [`GET /store/${name}`, `GET /store/${name}/*`]);

/** These show nobody's details, and take no secret that could be guessed at. */
const needsNoLimit = routeMatcher([
  ...["/health", "/shop.json", "/openapi.json", "/media/*"].map((path) => `GET ${path}`),
  ...["catalog/**", "gallery", "lockers", "policies", "estimator", "payment-providers"].map(
    (path) => `GET /store/${path}`,
  ),
  ...MEDUSA_CATALOGUE,
  ...["user/providers", "session", "mfa/**"].map((path) => `GET /auth/${path}`),
]);

test("every open write, and every look-up by reference or key, has a rate limit", () => {
  const unlimited = openRequests.filter((request) => {
    const limits = RATE_LIMITS.filter(({ routes }) => routeMatcher(routes)(request));
    // A write must be counted whatever it answers.
    if (request.method !== "GET") return limits.every(({ onlyStatus }) => onlyStatus);
    return limits.length === 0 && !needsNoLimit(request);
  });

  expect(unlimited).toEqual([]);
});

test("the docs give each rate limit its own figures", () => {
  const rows = readFileSync(join(ROOT, "docs/integrating/api.md"), "utf8").matchAll(
    /\| ([^|]+?) +\| ([\d ]+?) +\| (\d+) minutes? +\|/g,
  );
  const listed = [...rows].map(([, name, count, minutes]) => [
    name,
    [Number(count.replace(" ", "")), Number(minutes)],
  ]);

  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(
      RATE_LIMITS.map(({ name, requests, minutes }) => [name, [requests, minutes]]),
    ),
  );
});

test("every open write refuses a body past its size limit", async () => {
  for (const { originalUrl: path } of openRequests.filter(({ method }) => method === "POST")) {
    const filler = "a".repeat(path === "/hooks/whatsapp" ? 3_200_000 : 103_000);
    const form = { type: "application/x-www-form-urlencoded", body: `a=${filler}` };
    const json = { type: "application/json", body: JSON.stringify({ a: filler }) };

    for (const { type, body } of path.startsWith("/practice/") ? [form] : [form, json]) {
      const headers = { ...api.store.headers, "content-type": type };
      const reply = await fetch(api.shop.url + path, { method: "POST", headers, body });
      await reply.body?.cancel();
      expect.soft(reply.status, `${path} as ${type}`).toBe(413);
    }
  }
});

test("Medusa's public routes are closed, apart from browsing, buying and the owner's login", async () => {
  const isUsed = routeMatcher([
    ...MEDUSA_CATALOGUE,
    ...["carts", "carts/*", "carts/*/line-items/*", "payment-collections"].map(
      (p) => `* /store/${p}`,
    ),
    ...["line-items", "promotions", "shipping-methods", "taxes", "complete"].map(
      (part) => `* /store/carts/*/${part}`,
    ),
    "* /store/payment-collections/*/payment-sessions",
    "* /store/payment-providers",
    "* /store/shipping-options",
    "* /store/shipping-options/*/calculate",
    ...["session", "token/refresh", "mfa/**"].map((path) => `* /auth/${path}`),
  ]);
  const folder = join(ROOT, "node_modules/@medusajs/medusa/dist/api");
  const unused = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("/route.js") && !file.startsWith("admin/"))
    .flatMap((file) => {
      const originalUrl = `/${dirname(file)}`
        .replace("[actor_type]", "customer")
        .replace("[auth_provider]", "emailpass")
        .replace(/\[\w+\]/g, "any");
      const methods = readFileSync(join(folder, file), "utf8").match(/(?<=exports\.)[A-Z]{3,6}\b/g);
      return [...new Set(methods)].map((method) => ({ method, originalUrl }));
    })
    .filter((request) => !isUsed(request));
  expect(unused).toContainEqual({
    method: "POST",
    originalUrl: "/auth/customer/emailpass/register",
  });

  for (const { method, originalUrl } of unused) {
    const reply = await fetch(api.shop.url + originalUrl, { method, headers: api.store.headers });
    const text = await reply.text();
    // The front door answers for itself where it passes nothing on.
    if (/^\/(cloud|rbac)\//.test(originalUrl))
      expect(reply.status).toBe(method === "GET" ? 404 : 405);
    else expect(text, originalUrl).toContain("This shop has no such route.");
  }
});

test("the owner is told that an invitation would lead nowhere", async () => {
  expect(await api.admin.post("/admin/invites", { email: "helper@example.com" })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("takes no sign-ups") },
  });
});
