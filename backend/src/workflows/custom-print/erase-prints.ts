import type { MedusaContainer } from "@medusajs/framework/types";
import { CUSTOM_PRINT_MODULE } from "../../modules/custom-print";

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
  if (theirs.length > 0) await prints.deleteCustomPrints(theirs.map(({ id }) => id));
  return theirs.length;
}
