import path from "node:path";
import { parseEnvironment } from "@lbl/domain/environment";
import { defineConfig } from "@medusajs/framework/utils";

const env = parseEnvironment(process.env);
const uploads = path.join(env.DATA_DIR, "uploads");

export default defineConfig({
  projectConfig: {
    databaseUrl: env.DATABASE_URL,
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
    {
      resolve: "@medusajs/medusa/file",
      options: {
        providers: [
          {
            resolve: "@medusajs/medusa/file-local",
            id: "local",
            options: {
              upload_dir: path.join(uploads, "public"),
              private_upload_dir: path.join(uploads, "private"),
              backend_url: `${env.PUBLIC_URL}/media`,
            },
          },
        ],
      },
    },
  ],
});
