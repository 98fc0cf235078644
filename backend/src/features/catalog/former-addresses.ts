import type { MedusaContainer } from "@medusajs/framework/types";
import { poolOf } from "../../runtime/database";

/** As the storefront's addresses begin. */
type Section = "products" | "category";

interface Addressed {
  id: string;
  handle: string;
}

/** The catalogue view calls this as it reads changes, so a rename in Medusa's own forms counts too. */
export async function noteFormerAddresses(
  container: MedusaContainer,
  section: Section,
  now: Addressed[],
  before: (id: string) => Addressed | undefined,
): Promise<void> {
  const rows = now.flatMap(({ id, handle }) => {
    const former = before(id)?.handle ?? handle;
    return former === handle ? [] : { id: `${section}/${former}`, target: id };
  });
  if (rows.length > 0)
    await poolOf(container)("former_address").insert(rows).onConflict("id").merge();
}

/** The id of what last had this handle. */
export async function formerHolder(
  container: MedusaContainer,
  section: Section,
  handle: string,
): Promise<string | undefined> {
  const [row] = await poolOf(container)<{ id: string; target: string }>("former_address").where({
    id: `${section}/${handle}`,
  });
  return row?.target;
}
