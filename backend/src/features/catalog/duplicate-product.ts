import { copyOf } from "@lbl/domain/catalog/copying";
import { LIMITS } from "@lbl/domain/values/limits";
import type { MedusaContainer } from "@medusajs/framework/types";
import { findOwnerProduct } from "./catalog";
import { saveProduct } from "./save-product";

const MARK = " (copy)";

/** Gives the id of the copy, which is a draft with nothing in stock. */
export async function duplicateProduct(
  container: MedusaContainer,
  id: string,
  request_id?: string,
): Promise<string> {
  const { handle, title, ...copy } = copyOf(await findOwnerProduct(container, id), () => 0);
  const named = title.slice(0, LIMITS.title - MARK.length).toWellFormed() + MARK;
  return saveProduct(container, {
    change: { ...copy, title: named, published: false, starred: false, request_id },
  });
}
