import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";

/** Medusa gives its failures back instead of throwing them. */
export async function deleteLinks(
  container: MedusaContainer,
  of: Record<string, Record<string, string | string[]>>,
): Promise<void> {
  const [failures] = await container.resolve(ContainerRegistrationKeys.LINK).delete(of);
  if (failures?.[0]) throw failures[0].error;
}
