import path from "node:path";
import { connectionTo } from "@lbl/domain/platform/database-connection";
import { parseEnvironment } from "@lbl/domain/platform/environment";
import { defineConfig, Modules } from "@medusajs/framework/utils";

const env = parseEnvironment(process.env);
const uploads = path.join(env.DATA_DIR, "uploads");

const bucket = { resolve: "@lbl/backend/providers/s3", id: "s3" };
const disk = {
  resolve: "@medusajs/medusa/file-local",
  id: "local",
  options: {
    upload_dir: path.join(uploads, "public"),
    private_upload_dir: path.join(uploads, "private"),
    backend_url: `${env.PUBLIC_URL}/media`,
  },
};

/** In place of Medusa's in-process ones. Sessions are in `backend/src/api/login`. */
function redisModules(redisUrl: string) {
  const redisOptions = { retryStrategy: () => 1000 };
  const failFast = { ...redisOptions, maxRetriesPerRequest: 1, commandTimeout: 3000 };
  // A failed event is not kept, since it may hold the token of a password reset.
  const jobOptions = {
    attempts: 5,
    backoff: { type: "exponential", delay: 1000 },
    removeOnFail: true,
  };
  return [
    {
      key: Modules.EVENT_BUS,
      resolve: "@lbl/backend/providers/event-bus",
      options: { redisUrl, redisOptions, jobOptions },
    },
    {
      resolve: "@medusajs/medusa/workflow-engine-redis",
      options: { redis: { redisUrl, redisOptions: { ...redisOptions, maxRetriesPerRequest: 1 } } },
    },
    // It holds the challenge of a two-step login, whose second step may reach another server.
    { resolve: "@medusajs/medusa/cache-redis", options: { redisUrl, redisOptions: failFast } },
    {
      resolve: "@medusajs/medusa/locking",
      options: {
        providers: [
          {
            resolve: "@medusajs/medusa/locking-redis",
            id: "locking-redis",
            is_default: true,
            options: { redisUrl, redisOptions: failFast },
          },
        ],
      },
    },
  ];
}

export default defineConfig({
  projectConfig: {
    databaseUrl: env.DATABASE_URL,
    // Medusa's migrations would ignore the address's TLS settings, and guess them from its host.
    databaseDriverOptions: { connection: connectionTo(env.DATABASE_URL) },
    workerMode: env.SHOP_ROLE === "all" ? "shared" : env.SHOP_ROLE,
    http: {
      // The store API takes no cookies, so any site may call it with the publishable key.
      storeCors: "/.*/",
      adminCors: env.PUBLIC_URL,
      authCors: env.PUBLIC_URL,
      jwtSecret: process.env.JWT_SECRET,
      cookieSecret: process.env.COOKIE_SECRET,
    },
    // Medusa's default, a Secure cookie in production, makes the login loop over plain http.
    cookieOptions: { secure: env.PUBLIC_URL.startsWith("https:"), sameSite: "lax" },
  },
  plugins: [
    { resolve: "@lbl/backend", options: {} },
    { resolve: "@medusajs/cloud", options: { disabled: true } },
  ],
  modules: [
    {
      resolve: "@medusajs/medusa/order",
      options: {
        // Without this, Medusa blanks the reference that an order is created with.
        generateCustomDisplayId: async (order: { custom_display_id?: string }) =>
          order.custom_display_id,
      },
    },
    {
      resolve: "@medusajs/medusa/payment",
      options: {
        providers: [
          { resolve: "@lbl/backend/providers/bank-transfer", id: "shop" },
          { resolve: "@lbl/backend/providers/payfast", id: "shop" },
        ],
      },
    },
    {
      resolve: "@medusajs/medusa/notification",
      options: {
        providers: [
          // The dashboard's bell, which Medusa drops as soon as any provider is listed.
          {
            resolve: "@medusajs/medusa/notification-local",
            id: "local",
            options: { channels: ["feed"] },
          },
          ...["email", "whatsapp"].map((channel) => ({
            resolve: `@lbl/backend/providers/${channel}`,
            id: channel,
            options: { channels: [channel] },
          })),
        ],
      },
    },
    {
      resolve: "@medusajs/medusa/fulfillment",
      dependencies: ["locker"],
      options: { providers: [{ resolve: "@lbl/backend/providers/locker", id: "shop" }] },
    },
    { resolve: "@medusajs/medusa/file", options: { providers: [env.S3_BUCKET ? bucket : disk] } },
    ...(env.REDIS_URL ? redisModules(env.REDIS_URL) : []),
  ],
});
