import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: [
            "{domain,demo,backend,storefront,launcher}/**/*.test.{ts,tsx}",
            "tests/stand-ins/**/*.test.ts",
          ],
          exclude: ["**/{node_modules,dist,.medusa}/**"],
          globalSetup: "tests/shop/set-up-unit.ts",
          testTimeout: 30_000,
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          name: "api",
          include: ["tests/{api,faults,launcher}/**/*.test.ts"],
          globalSetup: "tests/shop/set-up-api.ts",
          // The files share one shop, and some change its settings.
          fileParallelism: false,
          // Loaded by Node as it is: Vite would warn about each of its source maps.
          server: { deps: { external: [/@medusajs\/js-sdk/] } },
          testTimeout: 120_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 20_000, interval: 100 } },
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
