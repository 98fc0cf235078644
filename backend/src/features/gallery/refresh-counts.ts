import { parseModelLink, type Platform, PLATFORMS } from "@lbl/domain/gallery/platforms";
import { DAY_MS } from "@lbl/domain/values/calendar";
import { isShopError } from "@lbl/domain/values/shop-error";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { MODEL_PLATFORMS } from "../../clients/model-platforms/platforms";
import { GALLERY_MODULE } from "../../modules/gallery";
import { announce } from "../../runtime/announcements";

/** Well under Thingiverse's 300 requests in five minutes, and enough for a full gallery in a day. */
const MOST_IN_A_ROUND = 50;

async function refreshPlatform(container: MedusaContainer, platform: Platform): Promise<void> {
  const gallery = container.resolve(GALLERY_MODULE);
  const due = (await gallery.listGalleryModels({ platform }))
    .filter(({ checked_at }) => !checked_at || Date.now() - checked_at.getTime() >= DAY_MS)
    .flatMap(({ id, key }) => {
      const number = parseModelLink(key)?.number;
      return number ? [{ id, key, number }] : [];
    });

  for (const { number, ...selector } of due.slice(0, MOST_IN_A_ROUND)) {
    try {
      const { likes, downloads } = await MODEL_PLATFORMS[platform].fetchModel(number);
      const counts = { ...(likes !== null && { likes }), ...(downloads !== null && { downloads }) };
      await gallery.updateGalleryModels({ selector, data: { ...counts, checked_at: new Date() } });
    } catch (error) {
      if (!isShopError(error)) throw error;
      // The shop is not set up for this platform.
      if (error.code === "not_allowed") return;
      // This model waits a day, so that one that always fails cannot hold up the rest.
      await gallery.updateGalleryModels({ selector, data: { checked_at: new Date() } });
      if (error.code === "not_found") continue;
      logger.warn(`The gallery's counts were not renewed: ${error.message}`);
      return;
    }
  }
}

/** Renews likes and downloads that are a day old. On any trouble, the last counts stay. */
export async function refreshCounts(container: MedusaContainer): Promise<void> {
  for (const platform of PLATFORMS) await refreshPlatform(container, platform);
  await announce(container, "gallery");
}
