import type { MedusaContainer } from "@medusajs/framework/types";
import { remembered } from "../../runtime/remembered";
import { readStoredFile } from "../platform/stored-files";
import { logoName } from "./website";

export const APP_COLORS = { brand: "#1f4c45", paper: "#ffffff" };

/** The storefront's mark, for a shop with no logo. */
const MARK = Buffer.from(`
  <svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="5 5 30 30"
    stroke-width="5" stroke-linecap="round">
    <path d="M11.5 11h4" stroke="#fbf6ec"/><path d="M11.5 17h4" stroke="#7fd6b9"/>
    <path d="M11.5 23h4" stroke="#ffcd4d"/><path d="M11.5 29h17" stroke="#ff7a33"/>
  </svg>`);

/** A phone may cut an icon to any shape, and promises to keep only a circle of this much of its side. */
const SAFE_CIRCLE = 0.8;

/** Opaque, since iOS fills what is not with black. A logo of any shape has its corners inside the circle. */
async function drawIcon(container: MedusaContainer, side: number, circle: number): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const name = await logoName(container);
  const logo = name ? await readStoredFile(container, name) : null;
  const picture = sharp(logo ?? MARK);
  const { width, height } = await picture.metadata();
  const scale = side * Math.min(circle / Math.hypot(width, height), 0.9 / Math.max(width, height));
  const input = await picture
    .resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: "inside" })
    .png()
    .toBuffer();
  const background = logo ? APP_COLORS.paper : APP_COLORS.brand;
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input }])
    .png({ palette: true })
    .toBuffer();
}

/** Android's status bar shows only a picture's outline, which most logos do not have. */
async function drawBadge(): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(MARK).resize(96).png({ palette: true }).toBuffer();
}

const icon = (side: number, circle = 1.1): ((container: MedusaContainer) => Promise<Buffer>) =>
  remembered("settings", (container) => drawIcon(container, side, circle));

/** The pictures of the installed dashboard, by their names under `/app`. */
export const APP_ICONS = {
  "icon-180.png": icon(180),
  "icon-192.png": icon(192),
  "icon-512.png": icon(512),
  "icon-maskable.png": icon(512, SAFE_CIRCLE),
  "badge.png": remembered("settings", drawBadge),
};
