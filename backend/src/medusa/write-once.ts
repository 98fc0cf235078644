import type { Outcome, SentRequest } from "@lbl/domain/values/sent-request";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import { recordRequest } from "../runtime/requests";
import { inModuleTransaction, type ModuleContext } from "./module-transaction";

/**
 * Records the request and makes a write to one module, all or nothing, and gives the outcome's id.
 * `write` must pass its context on to that module.
 */
export async function writeOnce(
  service: object,
  { request, outcome }: { request: SentRequest; outcome: Outcome },
  write: (context: ModuleContext) => Promise<unknown>,
): Promise<string> {
  let earlier: string | undefined;
  await inModuleTransaction(service, async (context) => {
    // Safe: a manager that is handed out for a transaction has one.
    const transaction = context.transactionManager.getTransactionContext() as Knex;
    earlier = await recordRequest(transaction, request, outcome);
    if (!earlier) await write(context);
  });
  return earlier ?? outcome.id;
}
