import { connectionTo } from "@lbl/domain/platform/database-connection";
import { logger } from "@medusajs/framework/logger";
import { Pool } from "@medusajs/framework/pg";
import connectPg from "connect-pg-simple";
import type { RequestHandler } from "express";
import session from "express-session";
import { endIfRevoked } from "../../medusa/revocation";
import { environment } from "../../runtime/environment";
import { refusePlainLogin } from "./plain-login";
import { RedisSessions } from "./redis-sessions";

const LOGIN_DAYS = 30;

/**
 * Logins that last until 30 days after their last use, kept in PostgreSQL. Without Redis, Medusa
 * keeps its own in memory; its middleware passes over a request that already has a session.
 */
export function lastingSessions(): RequestHandler[] {
  const { DATABASE_URL, PUBLIC_URL } = environment();
  const pool = new Pool({ ...connectionTo(DATABASE_URL), max: 2 });
  // The pool drops a broken idle connection by itself, and opens another when it needs one.
  pool.on("error", () => undefined);
  const store = new (connectPg(session))({
    pool,
    tableName: "login_session",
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
  return [refusePlainLogin, sessions, endIfRevoked(pool)];
}
