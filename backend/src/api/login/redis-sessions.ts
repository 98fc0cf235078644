import { promisify } from "node:util";
import { type SessionData, Store } from "express-session";
import { withRedis } from "../../runtime/redis";

type Done<Result = never> = (error?: unknown, result?: Result) => void;

/** The key that Medusa's own Redis store would use. */
const keyOf = (id: string): string => `sess:${id}`;

const lifeMs = ({ cookie }: SessionData): number => Math.max(1, cookie.maxAge ?? 0);

function settle<Result>(work: Promise<Result>, done?: Done<Result>): void {
  work.then(
    (result) => done?.(null, result),
    (error: unknown) => done?.(error),
  );
}

/**
 * Logins in Redis. Medusa's own store would lock the owner out while Redis is gone, so a login
 * made then goes to the spare store, where it stays valid, as do those from before there was a Redis.
 */
export class RedisSessions extends Store {
  readonly #spare: Store;

  constructor(spare: Store) {
    super();
    this.#spare = spare;
  }

  get(id: string, done: Done<SessionData | null | undefined>): void {
    const fromSpare = promisify(this.#spare.get.bind(this.#spare));
    const reading = withRedis(
      (redis) => redis.get(keyOf(id)),
      () => null,
    );
    // Only `set` writes these keys.
    const parse = (text: string | null) =>
      text ? (JSON.parse(text) as SessionData) : fromSpare(id);
    settle(reading.then(parse), done);
  }

  set(id: string, session: SessionData, done?: Done<unknown>): void {
    const writing = withRedis<unknown>(
      (redis) => redis.set(keyOf(id), JSON.stringify(session), "PX", lifeMs(session)),
      () => promisify(this.#spare.set.bind(this.#spare))(id, session),
    );
    settle(writing, done);
  }

  override touch(id: string, session: SessionData, done?: () => void): void {
    const touching = withRedis(
      (redis) => redis.pexpire(keyOf(id), lifeMs(session)),
      () => 0,
    );
    settle(touching, (_error, found) =>
      !found && this.#spare.touch ? this.#spare.touch(id, session, done) : done?.(),
    );
  }

  destroy(id: string, done?: Done): void {
    const deleting = withRedis(
      (redis) => redis.del(keyOf(id)),
      () => 0,
    );
    settle(deleting, () => this.#spare.destroy(id, done));
  }
}
