import { DistributedTransaction, TransactionOrchestrator } from "@medusajs/framework/orchestration";

/**
 * Medusa looks for an earlier run before every workflow, even one whose runs it never stores, as is
 * true of all the shop's own. That costs each order a query, and would stop all while Redis is gone.
 */
export function lookUpStoredWorkflowsOnly(): void {
  const load = DistributedTransaction.loadTransaction.bind(DistributedTransaction);
  DistributedTransaction.loadTransaction = (workflow, ...rest) => {
    const options = TransactionOrchestrator.getWorkflowOptions(workflow);
    return options && !options.store ? Promise.resolve(null) : load(workflow, ...rest);
  };
}
