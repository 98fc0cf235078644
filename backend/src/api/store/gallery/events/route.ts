import type { GalleryEvent } from "@lbl/domain/gallery/schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readGallery } from "../../../../features/gallery/gallery";
import { onChange } from "../../../../runtime/announcements";
import { streamEvents } from "../../../event-stream";

/** Sends only the version, at once and after each change, so that an open page costs little data. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  streamEvents(res, (send) => {
    const sendVersion = (): void => {
      readGallery(req.scope).then(
        ({ version }) => send({ version } satisfies GalleryEvent),
        () => res.end(),
      );
    };
    sendVersion();
    return onChange("gallery", sendVersion);
  });
}
