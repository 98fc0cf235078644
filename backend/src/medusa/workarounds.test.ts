import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isLockTaken, NO_CONCERN } from "./error-texts";
import { UNDECLARED } from "./generated-methods";

/**
 * These pass while Medusa behaves as a workaround expects. When one fails after an upgrade, the
 * workaround can go or must change: see docs/developing/upgrading-medusa.md.
 */

const require = createRequire(import.meta.url);
const pathOf = (file: string) => join(import.meta.dirname, "../../../node_modules/@medusajs", file);
/** By its path, as Medusa's packages do not export most of these. */
const load = (file: string) => require(pathOf(file));
const source = (file: string) => readFileSync(pathOf(file), "utf8");
const serviceOf = (name: string) => load(`${name}/dist/index.js`).default.service;

test("completeCartWorkflow has the steps that placing an order was compared with", () => {
  const { completeCartWorkflowId } = require("@medusajs/medusa/core-flows");
  const { WorkflowManager } = require("@medusajs/framework/orchestration");

  const steps = [...WorkflowManager.getWorkflow(completeCartWorkflowId).handlers_.keys()];

  expect(steps).toEqual([
    // The shop's lock.
    "acquire-lock-step",
    // features/checkout/place-cart.ts reads the cart and checks it.
    "use-query-graph-step",
    "cart-query",
    "validate-cart-items",
    "validate-cart-payments",
    // No money is taken before the order exists.
    "compensate-payment-if-needed",
    "validate",
    "shipping-options-query",
    "validate-shipping",
    "validate-cart-tax-country",
    // workflows/place-order.ts and medusa-order.ts do the same.
    "create-orders",
    "create-remote-links",
    "update-carts",
    "reserve-inventory-step",
    "register-usage",
    "emit-event-step",
    // Left out: nothing in the shop listens for it.
    "emit-reservation-item-created",
    // features/order/mirror-payments.ts does these when a receipt comes.
    "beforePaymentAuthorization",
    "authorize-payment-session-step",
    "add-order-transaction",
    // A hook, the end of "if there is no order yet", and the end of the lock.
    "orderCreated",
    "create-order",
    "release-lock-step",
  ]);
});

describe("stock", () => {
  test("two lines that share stock are each checked against all of it", async () => {
    const level = { inventory_item_id: "item", location_id: "workshop", available_quantity: 3 };
    const inventory = new (serviceOf("inventory"))({
      inventoryLevelService: { list: async () => [level] },
    });
    const check = (...quantities: number[]) =>
      inventory.ensureInventoryLevels(
        quantities.map((quantity) => ({ ...level, quantity })),
        { validateQuantityAtLocation: true },
      );

    await expect(check(4)).rejects.toThrow("Not enough stock");
    await expect(check(2, 2)).resolves.toEqual([level]);
  });
});

describe("promotions", () => {
  test("a promotion leaves VAT out unless it is told otherwise", () => {
    const { schema } = load("promotion/dist/models/promotion.js").default;

    expect(schema.is_tax_inclusive.parse("is_tax_inclusive").defaultValue).toBe(false);
  });

  test("a discount on shipping leaves VAT out even when it is told otherwise", () => {
    const { applyPromotionToShippingMethods } = load(
      "promotion/dist/utils/compute-actions/shipping-methods.js",
    );
    const application_method = { type: "fixed", allocation: "each", value: 23 };
    const promotion = { code: "R23", is_tax_inclusive: true, application_method };
    const method = { id: "door", subtotal: 100, original_total: 115 };

    const [action] = applyPromotionToShippingMethods(promotion, [method], new Map());

    expect(Number(action.amount)).toBe(23);
    expect(action).not.toHaveProperty("is_tax_inclusive");
  });

  test("revertUsage looks only at active promotions, and subtracts each time", async () => {
    const promotion = { id: "promo", code: "TEN", limit: 5, used: 2 };
    const promotionService = {
      list: vi.fn(async (_filters: unknown) => [promotion]),
      update: async ([change]: object[]) => Object.assign(promotion, change),
    };
    const baseRepository = { getFreshManager: () => ({}) };
    const service = new (serviceOf("promotion"))({ baseRepository, promotionService }, {});
    const listActive = vi.spyOn(service, "listActivePromotions_");
    const revert = () =>
      service.revertUsage([{ code: "TEN", amount: 10 }], {}, { transactionManager: {} });

    await revert();
    await revert();

    expect(service.promotionService_).toBe(promotionService);
    expect(listActive).toHaveBeenCalled();
    expect(promotionService.list.mock.calls[0][0]).toMatchObject({ status: "active" });
    expect(promotion.used).toBe(0);
  });

  test("an order's shipping method can hold only one discount", () => {
    const { OrderShippingMethodAdjustment } = load(
      "order/dist/models/shipping-method-adjustment.js",
    );

    expect(OrderShippingMethodAdjustment.parse().indexes).toContainEqual(
      expect.objectContaining({ on: ["version", "shipping_method_id"], unique: true }),
    );
  });
});

describe("editing an order", () => {
  test("an order change cannot update shipping, and is confirmed without a flush", () => {
    const confirming = serviceOf("order").prototype.getAndValidateOrderChange_.toString();

    expect(source("order/dist/utils/actions/shipping-update.js")).toContain("// no-op");
    expect(confirming).toContain("this.listOrderChanges(");
    expect(confirming).not.toContain("flush");
  });

  test("an order's version is a filter that its type does not name", () => {
    const [, filters] = /interface FilterableOrderProps\b(.*?)\n\}/s.exec(
      source("types/dist/order/common.d.ts"),
    );

    expect(source("order/dist/utils/base-repository-find.js")).toContain("config.where?.version");
    expect(filters).not.toContain("version?:");
  });
});

describe("modules", () => {
  test("a service begins a transaction only through its private repository", () => {
    const { MedusaService } = require("@medusajs/framework/utils");
    const baseRepository = {};
    const service = new (MedusaService({}))({ baseRepository });
    const members = Object.getOwnPropertyNames(Object.getPrototypeOf(service));

    expect(service.baseRepository_).toBe(baseRepository);
    expect([...members, ...Object.keys(service)].join()).not.toMatch(/transaction/i);
  });

  test.each(Object.entries(UNDECLARED))(
    "%s has %j, and its interface does not",
    (name, methods) => {
      const folder = name.startsWith("workflow") ? "workflows-sdk" : name;
      for (const method of methods) {
        expect(serviceOf(name).prototype[method]).toBeTypeOf("function");
        expect(source(`types/dist/${folder}/service.d.ts`)).not.toContain(`${method}(`);
      }
    },
  );

  test("an update merges into a JSON column", () => {
    expect(source("utils/dist/dal/mikro-orm/mikro-orm-repository.js")).toContain(
      "mergeObjectProperties: true",
    );
  });

  test("a new order's custom_display_id is overwritten", () => {
    expect(source("order/dist/services/order-module-service.js")).toContain(
      "ord.custom_display_id = await this.generateCustomDisplayId_",
    );
  });

  test("the S3 provider only logs a failed deletion, and keeps its client in client_", async () => {
    const { prototype } = load("file-s3/dist/services/s3-file.js").S3FileService;
    const failure = new Error("The bucket is gone");
    const logger_ = { error: vi.fn() };
    const client_ = { send: () => Promise.reject(failure) };

    await prototype.delete.call({ client_, logger_, config_: {} }, { fileKey: "picture" });

    expect(logger_.error).toHaveBeenCalledWith(failure);
  });
});

test("a login is accepted without a look at its user or password", async () => {
  const { authenticate } = load("framework/dist/http/middlewares/authenticate-middleware.js");
  const auth_context = { actor_id: "user_deleted", actor_type: "user" };
  const [resolve, next] = [vi.fn(), vi.fn()];

  await authenticate("user", "session")(
    { session: { auth_context }, scope: { resolve } },
    {},
    next,
  );

  expect(next).toHaveBeenCalledWith();
  expect(resolve.mock.calls).toEqual([["logger"]]);
});

describe("jobs and Redis", () => {
  const REDIS_STORAGE = "workflow-engine-redis/dist/utils/workflow-orchestrator-storage.js";

  test("a job is a workflow named job-…, and a server loads none", () => {
    expect(source("framework/dist/jobs/job-loader.js")).toContain("`job-${config.name}`");
    expect(source("medusa/dist/loaders/index.js")).toMatch(
      /if \(shouldLoadBackgroundProcessors\(configModule\)\) \{\s+await jobsLoader\(/,
    );
  });

  test("nothing writes the schedules again when Redis comes back", () => {
    expect(source(REDIS_STORAGE)).toContain("async schedule(");
    expect(source(REDIS_STORAGE)).not.toMatch(/\.on\("(?:ready|connect|reconnecting)"/);
  });

  test("a run is looked for in Redis though its workflow stores none", async () => {
    const { DistributedTransaction } = require("@medusajs/framework/orchestration");
    const { prototype } = load(REDIS_STORAGE).RedisDistributedTransactionStorage;
    const redisClient = { get: vi.fn() };
    const storage = { redisClient, workflowExecutionService_: { list: async () => [] } };
    const get = vi
      .spyOn(DistributedTransaction.keyValueStore, "get")
      .mockImplementation(prototype.get.bind(storage));
    onTestFinished(() => get.mockRestore());

    await DistributedTransaction.loadTransaction("not-stored", "run");

    expect(redisClient.get).toHaveBeenCalledOnce();
  });

  test("the Redis event bus has nothing to fall back on", async () => {
    const { prototype } = serviceOf("event-bus-redis");
    const failure = new Error("Redis is gone");
    const bus = Object.create(prototype, {
      eventBusRedisConnection_: { value: { lrange: () => Promise.reject(failure) } },
    });

    await expect(bus.releaseGroupedEvents("workflow")).rejects.toBe(failure);
  });
});

describe("errors that have only their words", () => {
  test("a lock that is taken", async () => {
    const locks = new (load("locking/dist/providers/in-memory.js").InMemoryLockingProvider)();
    await locks.acquire("cart");

    const error = await locks.acquire("cart").catch((thrown: Error) => thrown);

    expect(isLockTaken(error)).toBe(true);
    expect(error.code).toBeUndefined();
    expect(source("locking-redis/dist/services/redis-lock.js")).toContain(
      error.message.replace("cart", "${key}"),
    );
  });

  test("the warning about the in-process event bus", async () => {
    const logger = { warn: vi.fn() };

    await load("event-bus-local/dist/loaders/index.js").default({ logger });

    expect(logger.warn).toHaveBeenCalledWith(expect.stringMatching(NO_CONCERN));
  });

  test("a notification provider's failure, whose message is put on a line of its own", () => {
    expect(source("notification/dist/services/notification-module-service.js")).toContain(
      ":\\n${e.message}`);",
    );
  });
});
