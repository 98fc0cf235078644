import { parsePrintId } from "@lbl/domain/custom-print/links";
import { parseReference } from "@lbl/domain/values/reference";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { selectRows } from "../../runtime/database";
import { isSameSecret } from "../../runtime/same-secret";

/** Rate limits ask these before a route runs, so each is one read of an index. */

async function openedBy(
  container: MedusaContainer,
  key: string,
  from: string,
  name: string | number | null,
): Promise<string | undefined> {
  const sql = `select id, key from ${from} = :name and deleted_at is null`;
  const [row] = await selectRows<{ id: string; key: string }>(container, sql, { name });
  return row && isSameSecret(key, row.key) ? row.id : undefined;
}

/** The order's id, if this is its key. */
export function orderOpenedBy(
  container: MedusaContainer,
  key: string,
  reference: string,
): Promise<string | undefined> {
  return openedBy(container, key, "shop_order where reference", parseReference(reference));
}

/** The print's id, if this is its key. */
export function printOpenedBy(
  container: MedusaContainer,
  key: string,
  number: string,
): Promise<string | undefined> {
  return openedBy(container, key, "custom_print where number", parsePrintId(number));
}

export async function hasLogin(container: MedusaContainer, email: string): Promise<boolean> {
  const logins = await container
    .resolve(Modules.AUTH)
    .listProviderIdentities({ entity_id: email }, { select: ["id"] });
  return logins.length > 0;
}
