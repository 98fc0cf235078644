import { expect, test } from "vitest";
import { parseEnvironment, PUBLIC_PAYFAST_PASSPHRASE } from "./environment.ts";

const LIVE = { SHOP_MODE: "live", PAYFAST_MERCHANT_ID: "10000200", PAYFAST_MERCHANT_KEY: "key" };

test.each([
  [LIVE, "PAYFAST_PASSPHRASE must be set"],
  [{ ...LIVE, PAYFAST_PASSPHRASE: " " }, "PAYFAST_PASSPHRASE must be set"],
  [{ ...LIVE, PAYFAST_PASSPHRASE: PUBLIC_PAYFAST_PASSPHRASE }, "public sandbox passphrase"],
  [{ SHOP_MODE: "live", RATE_LIMITS: "off" }, "RATE_LIMITS"],
  [{ SHOP_MODE: "live", PUSH_STAND_INS: "http://127.0.0.1:9000" }, "PUSH_STAND_INS"],
  [{ PUBLIC_URL: "shop.example" }, "PUBLIC_URL must be an address"],
  [{ PUBLIC_URL: "https://shop.example/shop" }, "PUBLIC_URL must have no path"],
  [{ PUBLIC_URL: "https://shop.example/app/?x=1" }, "PUBLIC_URL must have no path"],
  [{ PUBLIC_URL: "https://shop .example" }, "PUBLIC_URL must be an address"],
  [{ PUBLIC_URL: "https:shop.example" }, "PUBLIC_URL must be an address"],
  [{ DATABASE_URL: "postgres://shop:ab/cd@db/shop" }, "percent-encode any / ? or #"],
  [{ TRUSTED_PROXIES: "10.0.0.0/40" }, "TRUSTED_PROXIES"],
  [{ SHOP_ROLE: "worker", DATABASE_URL: "postgres://db/shop" }, "needs DATABASE_URL and REDIS_URL"],
  [{ REDIS_URL: "localhost:6379" }, "REDIS_URL must look like"],
  [{ S3_BUCKET: "shop", S3_ACCESS_KEY_ID: "id" }, "S3_SECRET_ACCESS_KEY must be set too"],
  [{ JWT_SECRET: "supersecret" }, "JWT_SECRET must have at least 32"],
  [{ BACKUP_PASSPHRASE: "my dog's name" }, "BACKUP_PASSPHRASE must have at least 20"],
  [
    { BACKUP_S3_BUCKET: "b", BACKUP_S3_ACCESS_KEY_ID: "id", BACKUP_S3_SECRET_ACCESS_KEY: "key" },
    "BACKUP_PASSPHRASE must be set too",
  ],
  [{ BACKUP_KEEP_DAYS: "0" }, "BACKUP_KEEP_DAYS must be a whole number"],
])("%j is refused", (settings, cause) => {
  expect(() => parseEnvironment(settings)).toThrow(cause);
});

test("stray spaces, capitals and a last slash are taken as meant", () => {
  expect(
    parseEnvironment({ SHOP_MODE: "Demo ", PUBLIC_URL: " https://shop.example/ ", PORT: "" }),
  ).toMatchObject({
    SHOP_MODE: "demo",
    PUBLIC_URL: "https://shop.example",
    PORT: 8000,
  });
});

test.each([
  ["PUBLIC_URL", "HTTPS://Shop.Example:443//", "https://shop.example"],
  ["PUBLIC_URL", "https://shop.example/?utm_source=chat#top", "https://shop.example"],
  ["PAYFAST_URL", "Https://Sandbox.PayFast.co.za/eng/process/", "https://sandbox.payfast.co.za"],
  ["WHATSAPP_URL", "https://Graph.example/V26.0/?", "https://graph.example/V26.0"],
  ["REDIS_URL", "Rediss://:Secret@cache:6380", "rediss://:Secret@cache:6380"],
  ["SMTP_URL", "SMTPS://Me:Secret@mail.example", "smtps://Me:Secret@mail.example"],
])("%s=%s means %s", (name, typed, meant) => {
  expect(parseEnvironment({ [name]: typed })).toHaveProperty(name, meant);
});
