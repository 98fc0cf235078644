import { promisify } from "node:util";
import { logger } from "@medusajs/framework/logger";
import { Pool } from "@medusajs/framework/pg";
import connectPg from "connect-pg-simple";
import type { RequestHandler } from "express";
import session from "express-session";
import { environment } from "../runtime/environment";
import { RedisSessions } from "./redis-sessions";

declare module "express-session" {
  interface SessionData {
    /** Medusa keeps the claims of the login's token here. `iat` is in seconds. */
    auth_context: { actor_id: string; auth_identity_id: string; iat: number };
  }
}

const LOGIN_DAYS = 30;

const STILL_VALID = `
  select from "user", provider_identity login
  where "user".id = $1 and "user".deleted_at is null
    and login.auth_identity_id = $2 and login.deleted_at is null
    and coalesce((login.provider_metadata->>'password_updated_at')::timestamptz, '-infinity')
        < to_timestamp($3::bigint + 1)`;

/** Medusa never looks at a session again, so it would outlive a new password or a deleted user. */
function endIfRevoked(pool: Pool): RequestHandler {
  return async (req, _res, next) => {
    const login = req.session.auth_context;
    if (!login) return next();
    const { rowCount } = await pool.query(STILL_VALID, [
      login.actor_id,
      login.auth_identity_id,
      login.iat,
    ]);
    if (rowCount === 0) await promisify(req.session.regenerate.bind(req.session))();
    next();
  };
}

/**
 * Logins that last until 30 days after their last use, kept in PostgreSQL. Without Redis, Medusa
 * keeps its own in memory; its middleware passes over a request that already has a session.
 */
export function lastingSessions(): RequestHandler[] {
  const { DATABASE_URL, PUBLIC_URL } = environment();
  const pool = new Pool({ connectionString: DATABASE_URL, max: 2 });
  // The pool drops a broken idle connection by itself, and opens another when it needs one.
  pool.on("error", () => undefined);
  const store = new (connectPg(session))({
    pool,
    tableName: "login_session",
    createTableIfMissing: true,
    errorLog: (...parts: unknown[]) => logger.warn(parts.map(String).join(" ")),
  });
  const sessions = session({
    store: environment().REDIS_URL ? new RedisSessions(store) : store,
    secret: process.env.COOKIE_SECRET ?? [],
    rolling: true,
    resave: false,
    saveUninitialized: false,
    proxy: true,
    cookie: {
      maxAge: LOGIN_DAYS * 86_400_000,
      sameSite: "lax",
      secure: PUBLIC_URL.startsWith("https:"),
    },
  });
  return [sessions, endIfRevoked(pool)];
}
