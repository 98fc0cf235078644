import type { Backend } from "./backend.ts";
import { type Reply, UNAVAILABLE } from "./reply.ts";
import type { VisitorHeaders } from "./visitor.ts";

/**
 * Every page needs `/shop.json` before it can ask for its own data, and it seldom changes. So a page
 * is begun with the last copy while the present one is read, and is made again if the two differ.
 */
export class LastShop {
  readonly #backend: Backend;
  #json: string | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** `render` gets no copy when the backend gave none, and then asks for itself. */
  async renderWith(
    visitor: VisitorHeaders,
    render: (shopJson?: string) => Promise<Reply>,
  ): Promise<Reply> {
    const last = this.#json;
    const [page, present] = await Promise.all([last && render(last), this.#read(visitor)]);
    this.#json = present;
    return page && present === last ? page : render(present);
  }

  async #read(visitor: VisitorHeaders): Promise<string | undefined> {
    const reply = await this.#backend.read("/shop.json", visitor).catch(() => UNAVAILABLE);
    return reply.status === 200 ? reply.body.toString() : undefined;
  }
}
