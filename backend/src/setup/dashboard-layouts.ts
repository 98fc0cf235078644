import type { LayoutConfigurationData, MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";

type Widgets = LayoutConfigurationData["widgets"];

const hide = (prefix: string, names: string[]): Widgets =>
  Object.fromEntries(names.map((name) => [prefix + name, { hidden: true }]));

/** Hidden pages still open by their address. An entry without an `order` has 0. */
const LAYOUTS: Record<string, Widgets> = {
  "order.details": {
    "widget:shop-order": { order: -1 },
    // These would call every order "Not fulfilled": the shop makes no Medusa fulfilments.
    ...hide("core:", ["OrderGeneralSection", "OrderFulfillmentSection"]),
  },
};

/** Fills in the dashboard's default layouts. An entry that the owner has arranged stays as it is. */
export async function setUpDashboardLayouts(container: MedusaContainer): Promise<void> {
  const settings = container.resolve(Modules.SETTINGS);
  for (const [zone, widgets] of Object.entries(LAYOUTS)) {
    const saved = (await settings.getSystemDefaultLayoutConfiguration(zone))?.configuration.widgets;
    if (Object.keys(widgets).every((id) => saved?.[id])) continue;
    await settings.setSystemDefaultLayoutConfiguration(zone, { widgets: { ...widgets, ...saved } });
  }
}
