import { promisify } from "node:util";
import type { Pool } from "@medusajs/framework/pg";
import type { MedusaContainer } from "@medusajs/framework/types";
import { z } from "@medusajs/framework/zod";
import type { RequestHandler } from "express";
import { selectRows } from "../runtime/database";

const id = z.string().regex(/^\w+$/);

/** The claims of a user's token. `iat` is in seconds. An invite's or a reset link's has no actor. */
export const claims = z.object({ actor_id: id, auth_identity_id: id, iat: z.uint32() });

export type Claims = z.infer<typeof claims>;

declare module "express-session" {
  interface SessionData {
    /** Medusa keeps the claims of the login's token here. */
    auth_context: Claims;
  }
}

/** SQL, because each of the owner's requests waits for it, and `growth` times their order list. */
const STILL_VALID = `
  select from "user", provider_identity login
  where "user".id = $1 and "user".deleted_at is null
    and login.auth_identity_id = $2 and login.deleted_at is null
    and coalesce(cast(login.provider_metadata->>'password_updated_at' as timestamptz), '-infinity')
        < to_timestamp(cast($3 as bigint) + 1)`;

/** The same question about a login that was noted earlier. Knex names its bindings in another way. */
export async function isLoginRevoked(container: MedusaContainer, login: Claims): Promise<boolean> {
  const bindings = { 1: login.actor_id, 2: login.auth_identity_id, 3: login.iat };
  const sql = STILL_VALID.replaceAll("$", ":");
  return (await selectRows(container, sql, bindings)).length === 0;
}

/** Unverified, which is safe because they serve only to refuse. Medusa checks the signature. */
function bearerClaims(header = ""): Claims | undefined {
  const [, payload = ""] = /bearer\s+[^\s.]+\.([^\s.]+)/i.exec(header) ?? [];
  try {
    return claims.safeParse(JSON.parse(Buffer.from(payload, "base64url").toString())).data;
  } catch {
    return undefined;
  }
}

/** Medusa never looks at a session or a token again, so they would outlive a password or a user. */
export function endIfRevoked(pool: Pool): RequestHandler {
  async function isRevoked(login?: Claims): Promise<boolean> {
    // Between the two steps of a login there is no actor yet, and Medusa checks for a new password.
    if (!login?.actor_id) return false;
    const { actor_id, auth_identity_id, iat } = login;
    return (await pool.query(STILL_VALID, [actor_id, auth_identity_id, iat])).rowCount === 0;
  }
  return async (req, _res, next) => {
    if (await isRevoked(req.session.auth_context)) {
      await promisify(req.session.regenerate.bind(req.session))();
    }
    if (await isRevoked(bearerClaims(req.headers.authorization))) delete req.headers.authorization;
    next();
  };
}
