import type { MedusaContainer } from "@medusajs/framework/types";
import { selectIds } from "./leftovers";

/** What erasure looks for and Query cannot find. Each includes soft-deleted rows, and gives ids. */

/**
 * An order whose address was corrected still has the guest that the first address made.
 * SQL, because Query has no "not exists".
 */
export function findCustomers(
  container: MedusaContainer,
  person: { email: string | null; orderIds: string[] },
): Promise<string[]> {
  return selectIds(
    container,
    `select id from customer
     where lower(email) = :email or (
       created_by is null and id in (select customer_id from "order" where id = any(:orderIds))
       and not exists (select from "order" where customer_id = customer.id and id <> all(:orderIds))
       and not exists (select from cart where customer_id = customer.id))`,
    person,
  );
}

/** SQL, because the address can be anywhere in a run's JSON, and Query needs a path. */
export function findWorkflowRuns(container: MedusaContainer, email: string): Promise<string[]> {
  return selectIds(
    container,
    `select id from workflow_execution
     where strpos(lower(concat(context, execution)), concat('"', cast(:email as text), '"')) > 0`,
    { email },
  );
}
