import { colorsOfMaterial } from "@lbl/domain/instant/pricing";
import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { CARRIER } from "../../medusa/carrier";
import { readColorsOut, readPalette } from "../catalog/palette";
import { readEstimatorSettings } from "../mesh/estimator";

/** What a visitor can choose from. The rates stay with the owner. */
export async function readOffered(container: MedusaContainer): Promise<Estimator> {
  const [{ materials, bed_mm, minimum_price, instant_orders }, palette, out] = await Promise.all([
    readEstimatorSettings(container),
    readPalette(container),
    readColorsOut(container),
  ]);
  const colors = materials.map(
    (material) =>
      [
        material.name,
        colorsOfMaterial(material, palette).filter((name) => !out.includes(name)),
      ] as const,
  );
  return {
    ...{ bed_mm, minimum_price, instant_orders },
    variant_id: CARRIER.variant_id,
    materials: materials.map(({ name }) => name),
    colors: Object.fromEntries(colors),
  };
}
