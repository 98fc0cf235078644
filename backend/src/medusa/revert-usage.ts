import { container } from "@medusajs/framework";
import type { EntityManager } from "@medusajs/framework/mikro-orm/postgresql";
import type { Context, DAL, IPromotionModuleService } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";

type Usage = Parameters<IPromotionModuleService["revertUsage"]>;

/** What the service has and its interface leaves out. */
interface WholeService {
  baseRepository_: DAL.RepositoryService;
  promotionService_: { list(filters: unknown, config: unknown, context: Context): unknown };
  revertUsage(...args: [...Usage, Context]): Promise<void>;
}

/**
 * Medusa's `revertUsage` subtracts again when it is repeated, and skips a promotion that is switched
 * off or whose campaign has ended, though the owner may start it again. This one takes every
 * promotion, and only if `claim`, an SQL write in the same transaction, returns a row.
 */
export async function revertUsageOnce(
  usage: Usage,
  claim: { sql: string; bindings: string[] },
): Promise<void> {
  // Not from a workflow's container, whose services are proxies that would ignore the override.
  const service = container.resolve(Modules.PROMOTION) as unknown as WholeService;
  const { baseRepository_, promotionService_ } = service;
  const activeOrNot = Object.create(service, {
    listActivePromotions_: { value: promotionService_.list.bind(promotionService_) },
  }) as WholeService;

  await baseRepository_.transaction(async (transactionManager: EntityManager) => {
    const claimed = await transactionManager.execute(claim.sql, claim.bindings);
    if (claimed.length > 0) await activeOrNot.revertUsage(...usage, { transactionManager });
  });
}
