import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";

/** These pass while Medusa's methods do what `shortcuts.ts` and `publishable-keys.ts` expect. */

const require = createRequire(import.meta.url);
const pathOf = (file: string) => join(import.meta.dirname, "../../../node_modules/@medusajs", file);

/** The calls that a method makes on its own service, in order. */
function callsOf(file: string, method: string): string[] {
  const [body] = new RegExp(`^    async ${method}\\(.*?^    }`, "ms").exec(
    readFileSync(pathOf(file), "utf8"),
  )!;
  return [...body.matchAll(/\bthis\.([\w.]+)\(/g)].map(([, name]) => name);
}

test.each([
  ["order/dist/services/order-module-service.js", "createOrders", ["createOrders_", "listOrders"]],
  [
    "cart/dist/services/cart-module.js",
    "createCarts",
    ["createCarts_", "baseRepository_.serialize"],
  ],
  [
    "cart/dist/services/cart-module.js",
    "createCarts_",
    ["cartService_.create", "addLineItemsBulk_", "cartService_.list"],
  ],
  ["cart/dist/services/cart-module.js", "addLineItemsBulk_", ["lineItemService_.create"]],
  [
    "pricing/dist/services/pricing-module.js",
    "calculatePrices",
    ["pricingRepository_.calculatePrices", "listPriceRules", "listPricePreferences_"],
  ],
  [
    "modules-sdk/dist/link.js",
    "create",
    ["getLinkModuleOrThrow", "getLinkDataConfig", "modulesMap.get", "modulesMap.get"],
  ],
])("in %s, %s calls %j", (file, method, calls) => {
  expect(callsOf(file, method)).toEqual(calls);
});

test("the publishable key's check keeps its name, and passes through traceMiddleware", () => {
  const checks = require(pathOf("framework/dist/http/middlewares/ensure-publishable-api-key.js"));

  expect(checks.ensurePublishableApiKeyMiddleware.name).toBe("ensurePublishableApiKeyMiddleware");
  expect(readFileSync(pathOf("framework/dist/http/router.js"), "utf8")).toMatch(
    /traceMiddleware\(\w+\.ensurePublishableApiKeyMiddleware,/,
  );
});
