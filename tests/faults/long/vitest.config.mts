import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** The fault runs that are too long for `npm test`. */
export default defineConfig({
  root: join(import.meta.dirname, "../../.."),
  test: {
    include: ["tests/faults/long/*.long.ts"],
    globalSetup: "tests/shop/set-up-api.ts",
    maxWorkers: 3,
    reporters: "verbose",
    server: { deps: { external: [/@medusajs\/js-sdk/] } },
    testTimeout: 90 * 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000, interval: 100 } },
  },
});
