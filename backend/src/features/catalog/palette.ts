import { checkColor } from "@lbl/domain/catalog/colors";
import { type Color, type PaletteColor, USUAL_PALETTE } from "@lbl/domain/values/palette";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { remembered } from "../../runtime/remembered";
import { readSettings } from "../platform/settings";

export const PALETTE_GROUP = "palette";

export const readPalette = remembered<PaletteColor[]>("settings", async (container) => {
  const settings = container.resolve(SHOP_SETTINGS_MODULE);
  return (await settings.readGroup(PALETTE_GROUP, { colors: USUAL_PALETTE })).colors;
});

/** The palette's name for a colour that may be left out. */
export async function knownColor<Nothing extends null | undefined>(
  container: MedusaContainer,
  typed: string | Nothing,
  path: string,
): Promise<Color | Nothing> {
  return typeof typed === "string" ? checkColor(await readPalette(container), typed, path) : typed;
}

/** What cannot be printed just now. */
export async function readColorsOut(container: MedusaContainer): Promise<Color[]> {
  const [palette, { colors_out }] = await Promise.all([
    readPalette(container),
    readSettings(container),
  ]);
  const retired = palette.filter((color) => color.retired).map(({ name }) => name);
  return [...new Set([...colors_out, ...retired])];
}
