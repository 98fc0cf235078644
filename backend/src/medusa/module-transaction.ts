import type { SqlEntityManager } from "@medusajs/framework/mikro-orm/knex";
import type { DAL } from "@medusajs/framework/types";

export interface ModuleContext {
  transactionManager: SqlEntityManager;
}

/**
 * Runs `work` in one transaction of a module, Medusa's or the shop's. Every call that is given the
 * context joins it. Medusa has no public way to begin one, but every service has this repository.
 */
export async function inModuleTransaction(
  service: object,
  work: (context: ModuleContext) => Promise<void>,
): Promise<void> {
  const { baseRepository_ } = service as { baseRepository_: DAL.RepositoryService };
  await baseRepository_.transaction<SqlEntityManager>((transactionManager) =>
    work({ transactionManager }),
  );
}
