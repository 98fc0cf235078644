import pg from "pg";
import type { Shop } from "../shop/index.ts";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  body: any;
}

export interface Client {
  headers: Record<string, string>;
  get(path: string): Promise<Reply>;
  post(path: string, body?: unknown): Promise<Reply>;
  delete(path: string): Promise<Reply>;
}

export function client(shop: Shop, headers: Record<string, string> = {}): Client {
  async function send(method: string, path: string, body?: unknown): Promise<Reply> {
    const reply = await fetch(shop.url + path, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await reply.text();
    const isJson = reply.headers.get("content-type")?.includes("json");
    return { status: reply.status, headers: reply.headers, text, body: isJson && JSON.parse(text) };
  }
  return {
    headers,
    get: (path) => send("GET", path),
    post: (path, body = {}) => send("POST", path, body),
    delete: (path) => send("DELETE", path),
  };
}

/** The body of a reply that set-up depends on. */
export async function ok(request: Promise<Reply>): Promise<any> {
  const { status, text, body } = await request;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${text}`);
  return body;
}

/** A running shop, as a shopper and as its owner reach it. */
export interface Api {
  shop: Shop;
  /** `/shop.json`, as it was when connecting. */
  info: any;
  store: Client;
  admin: Client;
  /** For what HTTP cannot show or do: counting rows, and making an order older. */
  sql(query: string, values?: unknown[]): Promise<any[]>;
}

const pools = new Map<string, pg.Pool>();

/** Tests poll the database, and a new connection costs far more than their queries do. */
function poolFor(connectionString: string): pg.Pool {
  if (!pools.has(connectionString)) {
    const pool = new pg.Pool({ connectionString, idleTimeoutMillis: 2000, allowExitOnIdle: true });
    // An idle connection breaks when a test stops the database. The pool drops it.
    pools.set(
      connectionString,
      pool.on("error", () => undefined),
    );
  }
  return pools.get(connectionString)!;
}

export async function connect(shop: Shop): Promise<Api> {
  const info = await ok(client(shop).get("/shop.json"));
  const { token } = await ok(client(shop).post("/auth/user/emailpass", shop.owner));
  return {
    shop,
    info,
    store: client(shop, { "x-publishable-api-key": info.publishable_key }),
    admin: client(shop, { authorization: `Bearer ${token}` }),
    sql: async (query, values) => (await poolFor(shop.databaseUrl).query(query, values)).rows,
  };
}
