import { ownPictureName } from "@lbl/domain/catalog/picture-path";
import {
  type Website,
  type WebsiteChange,
  withPictures,
} from "@lbl/domain/content/website-schemas";
import { isShopError, refusalAt } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
import { environment, publicUrl } from "../../runtime/environment";
import { remembered } from "../../runtime/remembered";
import { copyPicture } from "../picture/add-picture";
import { storeSetting } from "../platform/settings";
import { readStoredFile } from "../platform/stored-files";

const GROUP = "website";

export const readWebsite = remembered<Website>("settings", async (container) => {
  const stored = await container
    .resolve(SHOP_SETTINGS_MODULE)
    .readGroup<Record<string, unknown>>(GROUP, {});
  const own: Website = Object.fromEntries(
    Object.entries(stored).filter(([, value]) => value !== null),
  );
  return withPictures(own, publicUrl);
});

export async function changeWebsite(
  container: MedusaContainer,
  change: WebsiteChange,
): Promise<Website> {
  const stored = await withPictures(change, (url, field) =>
    copyPicture(container, url).catch((error: unknown) => {
      throw isShopError(error)
        ? refusalAt(error.code, field, error.issues?.[0]?.message ?? error.message)
        : error;
    }),
  );
  await storeSetting(poolOf(container), GROUP, stored);
  await announce(container, "settings");
  return readWebsite(container);
}

export async function logoName(container: MedusaContainer): Promise<string | null> {
  return ownPictureName((await readWebsite(container)).logo, environment().PUBLIC_URL);
}

/** For a PDF, which cannot hold a WebP. */
export const readLogoPng = remembered<Buffer | null>("settings", async (container) => {
  const name = await logoName(container);
  const bytes = name && (await readStoredFile(container, name));
  if (!bytes) return null;
  const { default: sharp } = await import("sharp");
  return sharp(bytes).resize(480, 160, { fit: "inside" }).png({ palette: true }).toBuffer();
});
