import { LRUCache } from "lru-cache";
import { bytesOf, compressed, type Reply } from "./reply.ts";

/** Short enough that a change made behind the front door's back shows within two seconds. */
const FRESH_MS = 1000;
const MOST_BYTES = 32 * 1024 * 1024;

/** A browser may keep it, but must ask each time whether it still holds. */
export const REVALIDATE = "public, max-age=0, must-revalidate";

interface Entry {
  reply: Reply;
  freshUntil: number;
  generation: number;
}

const isShared = (reply: Reply): boolean => reply.headers["cache-control"] === REVALIDATE;

/** Holds the replies that are the same for everyone, which their makers mark with `REVALIDATE`. */
export class SharedCache {
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ reply }, key) => bytesOf(reply) + key.length,
  });
  readonly #underway = new Map<string, Promise<Reply>>();
  #generation = 0;

  async get(key: string, make: () => Promise<Reply>): Promise<Reply> {
    const entry = this.#entries.get(key);
    if (entry?.generation === this.#generation && entry.freshUntil > performance.now()) {
      return entry.reply;
    }
    const underway = this.#underway.get(key);
    if (underway) {
      const reply = await underway;
      // Another visitor's refusal or private page is not this visitor's answer.
      return isShared(reply) ? reply : compressed(await make());
    }
    const making = this.#refresh(key, make, entry?.reply).finally(() => {
      if (this.#underway.get(key) === making) this.#underway.delete(key);
    });
    this.#underway.set(key, making);
    return making;
  }

  /** After a write, so that its author reads it back at once. */
  expire(): void {
    this.#generation += 1;
    this.#underway.clear();
  }

  async #refresh(key: string, make: () => Promise<Reply>, previous?: Reply): Promise<Reply> {
    const age = { generation: this.#generation, freshUntil: performance.now() + FRESH_MS };
    const made = await make();
    const unchanged = previous !== undefined && previous.headers.etag === made.headers.etag;
    const reply = unchanged ? previous : await compressed(made);
    if (isShared(reply)) this.#entries.set(key, { reply, ...age });
    else this.#entries.delete(key);
    return reply;
  }
}
