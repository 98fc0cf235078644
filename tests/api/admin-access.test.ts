import { createHmac } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { dataFolder } from "../../launcher/src/data-folder.ts";
import { connect } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const shop = await sharedShop();
const api = await connect(shop);

const ROUTES_DIR = join(ROOT, "backend/src/api/admin");
const HANDLER = /(?<=^export [^(=]*?)\b(GET|POST|PUT|PATCH|DELETE)\b/gm;

/** Every method of every route file, with a stand-in for each parameter. */
function ourAdminRoutes() {
  const files = readdirSync(ROUTES_DIR, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith("route.ts"))
    .flatMap((file) => {
      const path = `/admin/${dirname(file).replace(/\[\w+\]/g, "any")}`;
      const handlers = [...readFileSync(join(ROUTES_DIR, file), "utf8").matchAll(HANDLER)];
      expect(handlers, `the handlers of ${file}`).not.toEqual([]);
      return handlers.map(([, method]) => ({ method, path }));
    });
}

/** Shoppers cannot sign up, so this makes the token that Medusa would give one. */
function signedAs(actor_type: string) {
  const [header, claims] = api.admin.headers.authorization.replace("Bearer ", "").split(".");
  const payload = { ...JSON.parse(Buffer.from(claims, "base64url").toString()), actor_type };
  const signed = `${header}.${Buffer.from(JSON.stringify(payload)).toString("base64url")}`;
  const { jwt } = dataFolder(shop.dataDir).secrets.read()!;
  const signature = createHmac("sha256", jwt).update(signed).digest("base64url");
  return { authorization: `Bearer ${signed}.${signature}` };
}

async function open(path: string, headers: Record<string, string>, method = "GET") {
  const reply = await fetch(shop.url + path, { method, headers, redirect: "manual" });
  await reply.body?.cancel();
  return reply;
}

test("every admin route of ours answers 401 without a login, and to a shopper's token", async () => {
  const routes = ourAdminRoutes();
  expect(routes).toContainEqual({ method: "DELETE", path: "/admin/shop/orders/any" });
  // The same signature opens the door for the owner, so a shopper is refused for being one.
  expect((await open("/admin/shop/today", signedAs("user"))).status).toBe(200);

  for (const { method, path } of routes) {
    for (const headers of [{}, { ...signedAs("customer"), ...api.store.headers }]) {
      expect((await open(path, headers, method)).status, `${method} ${path}`).toBe(401);
    }
  }
});

const BROWSER = { accept: "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8" };

test("a browser at one of the owner's short addresses is led to its page", async () => {
  const pages = {
    "/app": "/app/today",
    "/admin": "/app/today",
    "/admin/": "/app/today",
    "/admin/home": "/app/today",
    "/admin/dashboard": "/app/today",
    "/admin/orders": "/app/shop-orders",
    "/admin/orders/LBL-K7MQQ": "/app/shop-orders/LBL-K7MQQ",
    "/admin/orders/lbl%20k7mqq": "/app/shop-orders/LBL-K7MQQ",
    "/admin/orders/what%3F": "/app/shop-orders/what%3F",
    "/admin/orders/order_01": "/app/orders/order_01",
    "/admin/whatsapp": "/app/whatsapp",
    "/admin/products": "/app/shop-products",
    "/admin/categories": "/app/shop-categories",
    "/admin/product-categories": "/app/product-categories",
    "/admin/product-variants": "/app/product-variants",
    "/admin/custom-prints": "/app/custom-prints",
    "/admin/print-queue": "/app/print-queue",
    "/admin/featured": "/app/featured-models",
    "/admin/merchant-feed": "/app/merchant-feed",
  };
  for (const [address, page] of Object.entries(pages)) {
    const { status, headers } = await open(address, BROWSER);
    expect([address, status, headers.get("location")]).toEqual([address, 302, page]);
  }
});

test("a program at the same addresses still reaches Medusa's API", async () => {
  for (const accept of ["*/*", "application/json", "application/json, text/plain, */*"]) {
    expect((await open("/admin/products", { accept })).status).toBe(401);
    expect((await open("/admin/products", { accept, ...api.admin.headers })).status).toBe(200);
  }
  expect((await open("/admin/products", BROWSER, "POST")).status).toBe(401);
  expect((await api.admin.get("/admin/orders/%E0")).status).toBe(400);
});
