import type { IncomingMessage, ServerResponse } from "node:http";
import { Backend } from "./backend.ts";
import { LastShop } from "./last-shop.ts";
import { logNoAnswer } from "./log.ts";
import { renderPage } from "./pages.ts";
import { Resizer } from "./pictures.ts";
import type { Renderer } from "./renderer.ts";
import {
  BAD_ADDRESS,
  etagOf,
  jsonReply,
  NOT_FOUND,
  READ_ONLY,
  type Reply,
  send,
  UNAVAILABLE,
} from "./reply.ts";
import { giveRequestId, requestId } from "./request-id.ts";
import type { Settings } from "./settings.ts";
import { REVALIDATE, SharedCache } from "./shared-cache.ts";
import { type VisitorHeaders, visitorReader } from "./visitor.ts";

const BACKEND_PATH =
  /^\/(?:store|admin|auth|app|hooks|media|files|invoices|quotations|practice)(?:\/|$)|^\/(?:shop\.json|merchant-feed\.xml|openapi\.json)$/;

/** The backend's answers that are the same for everyone. */
const PUBLIC_DATA = /^\/store\/catalog\/|^\/shop\.json$/;

const KEY_HEADER = "x-publishable-api-key";

/** The shop's one public port: it decides who answers each request. */
export class FrontDoor {
  readonly backend: Backend;
  readonly #settings: Settings;
  readonly #renderer: Renderer;
  readonly #resizer: Resizer;
  readonly #lastShop: LastShop;
  readonly #cache = new SharedCache();
  readonly #visitor: (request: IncomingMessage) => VisitorHeaders;

  constructor(settings: Settings, renderer: Renderer) {
    this.backend = new Backend(settings.BACKEND_URL);
    this.#settings = settings;
    this.#renderer = renderer;
    this.#resizer = new Resizer(this.backend);
    this.#lastShop = new LastShop(this.backend);
    this.#visitor = visitorReader(settings);
  }

  handle(request: IncomingMessage, response: ServerResponse): void {
    giveRequestId(request);
    const target = request.url ?? "";
    const path = target.split("?", 1)[0] ?? "";
    const reads = request.method === "GET" || request.method === "HEAD";
    const answer = (make: () => Promise<Reply>): void => {
      make()
        .then((reply) => {
          send(request, response, reply);
        })
        .catch((error: unknown) => {
          logNoAnswer(path, error, requestId(request));
          if (!response.headersSent) send(request, response, UNAVAILABLE);
        });
    };

    if (!path.startsWith("/")) {
      send(request, response, BAD_ADDRESS);
    } else if (reads && PUBLIC_DATA.test(path) && !request.headers.origin) {
      // A call from another origin goes the long way, for Medusa's own CORS headers.
      answer(() => this.#publicData(target, request));
    } else if (BACKEND_PATH.test(path)) {
      this.backend.pass(request, response, this.#visitor(request), (status) => {
        if (!reads && status < 400) this.#cache.expire();
        if (!reads && path === "/admin/shop/erasures") this.#resizer.forget();
      });
    } else if (!reads) {
      send(request, response, READ_ONLY);
    } else {
      const own = (): void => {
        answer(() => this.#own(path, target, request));
      };
      if (this.#renderer.middleware) this.#renderer.middleware(request, response, own);
      else own();
    }
  }

  async #own(path: string, target: string, request: IncomingMessage): Promise<Reply> {
    const asset = this.#renderer.assets.get(path);
    if (asset) return asset;
    if (path.startsWith("/assets/")) return NOT_FOUND;
    if (path.startsWith("/pictures/")) return this.#resizer.get(path, this.#visitor(request));
    if (path === "/health") return this.#health(request);
    return this.#page(target, request);
  }

  #page(target: string, request: IncomingMessage): Promise<Reply> {
    return this.#cache.get(target, () => {
      const url = new URL(this.#settings.PUBLIC_URL + target);
      const visitor = this.#visitor(request);
      return this.#lastShop.renderWith(visitor, (shopJson) =>
        renderPage({ url, visitor, shopJson }, this.#renderer, this.#settings),
      );
    });
  }

  #publicData(target: string, request: IncomingMessage): Promise<Reply> {
    const key = request.headers[KEY_HEADER]?.toString();
    return this.#cache.get(`${target} ${key ?? ""}`, async () => {
      const headers = { ...this.#visitor(request), ...(key && { [KEY_HEADER]: key }) };
      const reply = await this.backend.read(target, headers).catch(() => UNAVAILABLE);
      if (reply.status !== 200) return reply;
      const shared = { "cache-control": REVALIDATE, etag: etagOf(reply.body) };
      return { ...reply, headers: { ...reply.headers, ...shared } };
    });
  }

  async #health(request: IncomingMessage): Promise<Reply> {
    const api = await this.backend.read("/health", this.#visitor(request)).catch(() => UNAVAILABLE);
    const healthy = api.status === 200 && (await this.#page("/", request)).status === 200;
    return healthy ? jsonReply(200, { status: "ok" }) : UNAVAILABLE;
  }
}
