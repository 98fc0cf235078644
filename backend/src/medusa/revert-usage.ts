import { container } from "@medusajs/framework";
import type { Context, IPromotionModuleService } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { inModuleTransaction } from "./module-transaction";

type Usage = Parameters<IPromotionModuleService["revertUsage"]>;

/** What the service has and its interface leaves out. */
interface WholeService {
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
  const { promotionService_ } = service;
  const activeOrNot = Object.create(service, {
    listActivePromotions_: { value: promotionService_.list.bind(promotionService_) },
  }) as WholeService;

  await inModuleTransaction(service, async (context) => {
    const claimed = await context.transactionManager.execute(claim.sql, claim.bindings);
    if (claimed.length > 0) await activeOrNot.revertUsage(...usage, context);
  });
}
