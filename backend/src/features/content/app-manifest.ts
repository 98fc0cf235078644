import type { MedusaContainer } from "@medusajs/framework/types";
import { readSettings } from "../platform/settings";
import { APP_COLORS, type APP_ICONS } from "./app-icons";
import { logoName } from "./website";

/** What a browser needs to install the dashboard as an app. */
export async function readAppManifest(container: MedusaContainer): Promise<object> {
  const { name } = await readSettings(container);
  // A browser looks for a new icon only when its address changes.
  const version = encodeURIComponent((await logoName(container)) ?? "none");
  const icon = (file: keyof typeof APP_ICONS, side: number, purpose = "any"): object => ({
    src: `/app/${file}?logo=${version}`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose,
  });
  const small = icon("icon-192.png", 192);
  return {
    id: "/app",
    name,
    description: `Orders, printing and money of ${name}`,
    lang: "en-ZA",
    start_url: "/app/today",
    scope: "/app",
    display: "standalone",
    background_color: APP_COLORS.paper,
    theme_color: APP_COLORS.paper,
    icons: [small, icon("icon-512.png", 512), icon("icon-maskable.png", 512, "maskable")],
    shortcuts: [
      { name: "New order", url: "/app/shop-orders/new", icons: [small] },
      { name: "Print queue", url: "/app/print-queue", icons: [small] },
    ],
  };
}
