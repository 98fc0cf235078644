import { DistributedTransaction, TransactionOrchestrator } from "@medusajs/framework/orchestration";

/**
 * Medusa looks for an earlier run in Redis before every workflow, even one whose runs it never
 * stores, as is true of all the shop's own. So no order could be placed while Redis was gone.
 */
export function lookUpStoredWorkflowsOnly(): void {
  const load = DistributedTransaction.loadTransaction.bind(DistributedTransaction);
  DistributedTransaction.loadTransaction = (workflow, ...rest) => {
    const options = TransactionOrchestrator.getWorkflowOptions(workflow);
    return options && !options.store ? Promise.resolve(null) : load(workflow, ...rest);
  };
}
