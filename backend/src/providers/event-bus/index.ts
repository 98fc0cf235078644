import type { IEventBusModuleService, ModuleExports } from "@medusajs/framework/types";
import localEventBus from "@medusajs/medusa/event-bus-local";
import redisEventBus from "@medusajs/medusa/event-bus-redis";
import { withRedis } from "../../runtime/redis";

type Bus = IEventBusModuleService;
type BusClass = new (...args: unknown[]) => Bus;

// Medusa exports each bus as a module's definition, which leaves out the type of its service.
const RedisEventBus = redisEventBus.service as BusClass;
const LocalEventBus = localEventBus.service as BusClass;

const nothing = (): void => undefined;

/**
 * Medusa's Redis event bus, with its in-process one as a spare. Every workflow ends with a call to
 * the bus, so without the spare an order would wait for a lost Redis, holding the shop's lock.
 */
class ShopEventBus extends RedisEventBus {
  readonly #spare: Bus;

  constructor(...args: unknown[]) {
    super(...args);
    this.#spare = new LocalEventBus(...args);
  }

  override subscribe(...args: Parameters<Bus["subscribe"]>): this {
    this.#spare.subscribe(...args);
    return super.subscribe(...args);
  }

  override unsubscribe(...args: Parameters<Bus["unsubscribe"]>): this {
    this.#spare.unsubscribe(...args);
    return super.unsubscribe(...args);
  }

  override emit(...args: Parameters<Bus["emit"]>): Promise<void> {
    return withRedis(
      () => super.emit(...args),
      () => this.#spare.emit(...args),
    );
  }

  override async releaseGroupedEvents(group: string): Promise<void> {
    await this.#spare.releaseGroupedEvents(group);
    await withRedis(() => super.releaseGroupedEvents(group), nothing);
  }

  override async clearGroupedEvents(...args: Parameters<Bus["clearGroupedEvents"]>): Promise<void> {
    await this.#spare.clearGroupedEvents(...args);
    await withRedis(() => super.clearGroupedEvents(...args), nothing);
  }
}

export default { service: ShopEventBus, loaders: redisEventBus.loaders } satisfies ModuleExports;
