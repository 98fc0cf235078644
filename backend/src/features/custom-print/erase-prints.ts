import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";
import { forgetRequests } from "../../runtime/requests";

/**
 * Removes the prints made for one person, deleted ones too, since a name or description may name
 * them. Orders keep their own copy of each line. Gives how many went.
 */
export async function eraseCustomPrintsOf(
  container: MedusaContainer,
  email: string,
): Promise<number> {
  const prints = container.resolve(CUSTOM_PRINT_MODULE);
  const theirs = await prints.listCustomPrints(
    { customer_email: email.toLowerCase() },
    { select: ["id"], withDeleted: true },
  );
  const ids = theirs.map(({ id }) => id);
  await forgetRequests(container.resolve(ContainerRegistrationKeys.PG_CONNECTION), ids);
  if (ids.length > 0) await prints.deleteCustomPrints(ids);
  return theirs.length;
}
