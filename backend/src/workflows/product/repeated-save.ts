import { createHash } from "node:crypto";
import type { ProductChange } from "@lbl/domain/api/owner-product";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

/**
 * A save whose reply was lost is sent again, and must not add a second product or apply a stock
 * difference twice. So a product's metadata names its last save, by request id and contents.
 */
export function saveMark(change: ProductChange): { last_save: string } | undefined {
  if (!change.request_id) return undefined;
  return { last_save: createHash("sha256").update(JSON.stringify(change)).digest("hex") };
}

/** The id of the product that this very save has already made or changed. */
export async function findRepeatedSave(
  container: MedusaContainer,
  { id, change }: { id?: string; change: ProductChange },
): Promise<string | undefined> {
  const mark = saveMark(change);
  if (!mark) return undefined;
  const saved = await selectRows<{ id: string }>(
    container,
    "select id from product where metadata->>'last_save' = :last_save and deleted_at is null",
    mark,
  );
  return saved.find((product) => product.id === (id ?? product.id))?.id;
}
