import { unchangedBundle } from "@lbl/domain/catalog/copying";
import type { BundleInput, OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { type OldBundle, oldBundle } from "@lbl/domain/old-site/catalog-rows";
import type { Outcome } from "@lbl/domain/old-site/schemas";
import type { Cells } from "@lbl/domain/values/cells";
import { LIMITS } from "@lbl/domain/values/limits";
import { ShopError } from "@lbl/domain/values/shop-error";
import { saveProduct } from "../catalog/save-product";
import { bring } from "./bring";
import { eachRow, Orphan } from "./each-row";
import { type Move, PLANNED } from "./move";
import { productHere } from "./old-products";

async function bringBundle(move: Move, row: Cells, old_id: string): Promise<Outcome> {
  const fields = oldBundle(row);
  const id = move.targetOf(`products ${row.id("product_id")}`);
  if (!id) throw new Orphan(`product ${row.id("product_id")}`);
  const bundlesHere = async (): Promise<OwnerProduct["bundles"]> =>
    (await productHere(move, id))?.bundles ?? [];
  const save = (bundles: BundleInput[]): Promise<string> =>
    saveProduct(move.container, { id, change: { bundles } });

  async function findUnclaimed(): Promise<string | undefined> {
    const claimed = move.targetsOf("product_variants");
    return (await bundlesHere()).find(
      ({ variant_id, title, unit_count }) =>
        title === fields.title && unit_count === fields.unit_count && !claimed.includes(variant_id),
    )?.variant_id;
  }

  return bring<OldBundle>(move, row, {
    key: `product_variants ${old_id}`,
    fields,
    columns: { title: "title", stock: "stock" },
    async find() {
      if (id !== PLANNED && !(await productHere(move, id)))
        throw new ShopError("not_found", "Its product was deleted here.");
      const found = await findUnclaimed();
      if (found || (await bundlesHere()).length < LIMITS.bundles) return found;
      throw new ShopError("not_allowed", `A product can have up to ${LIMITS.bundles} bundles.`);
    },
    async add() {
      await save([...(await bundlesHere()).map(unchangedBundle), fields]);
      return (await findUnclaimed()) ?? "";
    },
    async read(target) {
      const here = (await bundlesHere()).find(({ variant_id }) => variant_id === target);
      return here && { ...here, stock: here.own_stock };
    },
    change: async (target, fresh) =>
      save(
        (await bundlesHere()).map((one) => ({
          ...unchangedBundle(one),
          ...(one.variant_id === target && fresh),
        })),
      ),
  });
}

export function moveBundles(move: Move): Promise<void> {
  return eachRow(move, {
    table: "product_variants",
    idOf: (row) => row.id("id"),
    nameOf: (row) => `${row.text("title", 60)} of product ${row.id("product_id")}`,
    bring: (row, id) => bringBundle(move, row, id),
  });
}
