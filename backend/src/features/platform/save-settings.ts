import type { MedusaContainer } from "@medusajs/framework/types";
import { announce } from "../../runtime/announcements";
import { withShopLock } from "../../runtime/shop-lock";
import { saveSettingsWorkflow } from "../../workflows/save-settings";
import { planSettings, type SaveSettingsInput } from "./plan-settings";

/** Under the shop's lock, so that no order is placed on half of a change. */
export async function saveSettings(
  container: MedusaContainer,
  input: SaveSettingsInput,
): Promise<void> {
  await withShopLock(async () => {
    try {
      await saveSettingsWorkflow(container).run({ input: await planSettings(container, input) });
    } finally {
      await announce(container, "settings");
    }
  });
}
