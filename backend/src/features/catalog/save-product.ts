import type { MedusaContainer } from "@medusajs/framework/types";
import { announce } from "../../runtime/announcements";
import { withNamedLock } from "../../runtime/named-lock";
import { findRepeat } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { saveProductWorkflow } from "../../workflows/save-product";
import { setSalePrices } from "../pricing/sale-prices";
import { planProduct } from "./plan-product";
import { requestToSave, type SaveProductInput } from "./repeated-save";

/** Gives the product's id. */
export async function saveProduct(
  container: MedusaContainer,
  input: SaveProductInput,
): Promise<string> {
  const save = (): Promise<string> =>
    withShopLock(async () => {
      const repeated = await findRepeat(container, requestToSave(input));
      if (repeated) return repeated;
      const plan = await planProduct(container, input);
      await saveProductWorkflow(container).run({ input: plan });
      await announce(container, "catalog", [plan.id]);
      await setSalePrices(container, [plan.id]);
      return plan.id;
    });
  // A change to a category reads its products first, and must not write over this one's choice.
  const id = await (input.change.category_ids
    ? withNamedLock(container, "categories", save)
    : save());
  await announce(container, "catalog", [id]);
  return id;
}
