import { COMPILE_CACHE_DIR } from "../bootstrap/paths.mjs";
import type { Secrets } from "./data-folder.ts";
import type { Variables } from "./settings.ts";

/** For every Node process that the launcher starts. */
export const NODE_VARIABLES: Variables = {
  NODE_ENV: "production",
  NODE_COMPILE_CACHE: COMPILE_CACHE_DIR,
  // glibc would give each of V8's and sharp's threads a heap of its own, and rarely hand one back.
  MALLOC_ARENA_MAX: "2",
};

/** What medusa-config.ts reads, whether it is loaded to serve, to migrate or to build. */
export function medusaEnvironment(
  variables: Variables,
  databaseUrl: string,
  secrets: Pick<Secrets, "jwt" | "cookie">,
): Variables {
  return {
    // Only the running backend listens, and it is given a port of its own.
    BACKEND_PORT: "9000",
    // Medusa refuses a two-step login without a key. This one is in every server and backup.
    AUTH_MFA_ENCRYPTION_KEY: `two-step:${secrets.cookie}`,
    ...variables,
    ...NODE_VARIABLES,
    MEDUSA_DISABLE_TELEMETRY: "true",
    DATABASE_URL: databaseUrl,
    JWT_SECRET: secrets.jwt,
    COOKIE_SECRET: secrets.cookie,
  };
}
