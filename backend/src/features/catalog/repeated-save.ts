import type { ProductChange } from "@lbl/domain/catalog/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { SentRequest } from "@lbl/domain/values/sent-request";
import type { MedusaContainer } from "@medusajs/framework/types";
import { queryRows } from "../../medusa/query";
import { keyOf } from "../../runtime/requests";

export interface SaveProductInput {
  /** Without it, a product is made. */
  id?: string;
  change: ProductChange;
  /** A product from the old site is made once, whichever export it comes in. */
  old_id?: string;
}

export function requestToSave({ id, change, old_id }: SaveProductInput): SentRequest {
  if (old_id) return { scope: "old product", request_id: old_id, body: {} };
  const { request_id, ...body } = change;
  return { scope: `product ${id ?? "new"}`, request_id, body };
}

export function describeSave(title: string, { id, change }: SaveProductInput): string {
  const { price, stock, bundles = [] } = change;
  const figures = [
    price !== undefined && `at ${formatRand(price)}`,
    stock !== undefined && (stock === null ? "made to order" : `with ${stock} in stock`),
    ...bundles.map((bundle) => `${bundle.title} at ${formatRand(bundle.price)}`),
  ];
  return `${[`"${title}" was ${id ? "saved" : "added"}`, ...figures.filter(Boolean)].join(", ")}.`;
}

/** A new product takes many transactions, so the first one notes which request it is for. */
export function beginningMark(request: SentRequest): { begun_by: string } | undefined {
  return request.request_id ? { begun_by: keyOf(request) } : undefined;
}

/** The product that this request had begun when a crash cut it short. */
export async function findHalfMade(
  container: MedusaContainer,
  request: SentRequest,
): Promise<string | undefined> {
  const mark = beginningMark(request);
  if (!mark) return undefined;
  const begun = await queryRows<{ id: string; listing?: { archived_at: Date | null } }>(container, {
    entity: "product",
    fields: ["id", "listing.archived_at"],
    filters: { metadata: mark },
  });
  return begun.find(({ listing }) => !listing?.archived_at)?.id;
}
