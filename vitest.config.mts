import { defineConfig } from "vitest/config";

/** Those of running the shop, which start many processes or need Redis and rclone. */
const OPERATIONS = ["tests/launcher/**/*.test.ts", "tests/api/indexes.test.ts"];

/** Each has shops of its own or makes hundreds of requests, and most changes cannot affect it. */
const SLOW = [
  "tests/api/{limits,move-in-sample,odd-values}.test.ts",
  "tests/faults/cluster.test.ts",
  "tests/launcher/{carry-over,full-disk,hosted,import,new-demo,off-site}.test.ts",
];

const WITH_A_SHOP = {
  globalSetup: "tests/shop/set-up-api.ts",
  isolate: false,
  // Loaded by Node as it is: Vite would warn about each of its source maps.
  server: { deps: { external: [/@medusajs\/js-sdk/] } },
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
};

export default defineConfig({
  test: {
    // Each worker has a shared shop of its own, unless TEST_SHOP names the only one.
    maxWorkers: process.env.TEST_SHOP ? 1 : 2,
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
          isolate: false,
          testTimeout: 30_000,
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          ...WITH_A_SHOP,
          name: "api",
          include: ["tests/{api,faults}/**/*.test.ts"],
          exclude: [...OPERATIONS, ...SLOW],
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...WITH_A_SHOP,
          name: "services",
          include: ["tests/services/*.test.ts"],
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...WITH_A_SHOP,
          name: "operations",
          include: OPERATIONS,
          exclude: SLOW,
          sequence: { groupOrder: 3 },
        },
      },
      { test: { ...WITH_A_SHOP, name: "slow", include: SLOW, sequence: { groupOrder: 4 } } },
    ],
  },
});
