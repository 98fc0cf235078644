import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";

type Handler = (request: http.IncomingMessage, response: http.ServerResponse) => unknown;

const FRONT_DOOR = fileURLToPath(new URL("../../storefront/server/main.ts", import.meta.url));

export const json =
  (body: unknown, status = 200): Handler =>
  (_request, response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

export const VASE = {
  id: "prod_vase",
  handle: "vase",
  title: "Twisted Vase",
  description: "A vase with a twist.",
  price: 1234.5,
  stock: 4,
  lead_days: null,
  starred: false,
  colors: ["Red", "Blue"],
  default_color: "Red",
  features: [],
  dimensions: null,
  weight: null,
  materials: null,
  images: [],
  categories: [],
  variant_id: "variant_one",
  bundles: [{ variant_id: "variant_two", title: "Pair", price: 2000, unit_count: 2, stock: 2 }],
  updated_at: "2026-01-01T00:00:00.000Z",
};

const shopAt = (url: string) => ({
  publishable_key: "pk_test",
  region_id: "reg_test",
  mode: "demo",
  name: "Test Prints",
  public_url: url,
  free_shipping_from: 650,
  delivery_methods: [],
  payment_methods: ["bank-transfer"],
  email: null,
  phone: null,
  whatsapp_url: null,
  hours: "Monday to Friday, 9am to 5pm",
  collection_address: "1 Test Street",
  legal_details: null,
  vat_number: null,
  colors_out: [],
  pause_message: null,
});

async function listen(server: http.Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/**
 * The real front door before a backend that a test can watch, slow down and break, which the real
 * one cannot be made to do. Set `routes[path]` to change an answer.
 */
export async function frontDoorWithStandIn(env: Record<string, string> = {}) {
  const spare = http.createServer();
  const port = await listen(spare);
  const url = `http://127.0.0.1:${port}`;

  const shop = shopAt(env.PUBLIC_URL ?? url);
  const routes: Record<string, Handler> = {};
  const usual: Record<string, Handler> = {
    "/health": json({}),
    "/shop.json": json(shop),
    "/store/catalog/categories": json({ categories: [] }),
    "/store/catalog/products": json({ products: [VASE], count: 1, limit: 24, offset: 0 }),
    "/store/catalog/products/vase": json({ product: VASE }),
  };
  const seen: { path: string; headers: http.IncomingHttpHeaders }[] = [];
  const backend = http.createServer((request, response) => {
    const path = request.url!.split("?")[0]!;
    seen.push({ path, headers: request.headers });
    (routes[path] ?? usual[path] ?? json({ message: "Not found" }, 404))(request, response);
  });
  const backendPort = await listen(backend);
  await once(spare.close(), "close");

  const door = spawn(process.execPath, [FRONT_DOOR], {
    env: { PORT: String(port), BACKEND_URL: `http://127.0.0.1:${backendPort}`, ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let log = "";
  for (const output of [door.stdout!, door.stderr!]) output.on("data", (text) => (log += text));
  const exited = once(door, "exit");
  await Promise.race([once(door, "message"), exited]);
  if (door.exitCode !== null) throw new Error(log);

  const stopBackend = () => backend.close().closeAllConnections();
  return {
    url,
    shop,
    routes,
    seen,
    door,
    exited,
    log: () => log,
    stopBackend,
    async [Symbol.asyncDispose]() {
      door.kill("SIGKILL");
      stopBackend();
      await exited;
    },
  };
}
