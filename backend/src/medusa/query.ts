import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";

interface GraphQuery {
  entity: string;
  fields: string[];
  /** A value that is `undefined` matches every row. */
  filters?: Record<string, unknown>;
  pagination?: { order: Record<string, "ASC" | "DESC"> };
  withDeleted?: boolean;
}

/** Medusa's Query. Its types come from a generator that the build does not run, so the caller gives them. */
export async function queryRows<Row = { id: string }>(
  container: MedusaContainer,
  query: GraphQuery,
): Promise<Row[]> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph(query);
  return data as Row[];
}

/** A filter for this text in any case. */
export function inAnyCase(text: string): { $ilike: string } {
  return { $ilike: text.replace(/[\\%_]/g, "\\$&") };
}
