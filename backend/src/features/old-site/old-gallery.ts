import { modelKey } from "@lbl/domain/gallery/platforms";
import { oldModel } from "@lbl/domain/old-site/catalog-rows";
import { GALLERY_MODULE } from "../../modules/gallery";
import { addModel, changeModel } from "../gallery/change-models";
import { bring } from "./bring";
import { eachRow } from "./each-row";
import type { Move } from "./move";
import { storedPictures } from "./old-pictures";

export function moveGallery(move: Move): Promise<void> {
  const gallery = move.container.resolve(GALLERY_MODULE);
  return eachRow(move, {
    table: "thingiverse_items",
    idOf: (row) => row.id("id"),
    nameOf: (row) => row.text("title", 60),
    bring(row, old_id) {
      const fields = { ...oldModel(row), image_url: storedPictures(move, row)[0] ?? "" };
      return bring<typeof fields>(move, row, {
        key: `thingiverse_items ${old_id}`,
        fields,
        columns: {
          designer: "author",
          image_url: "image_url",
          likes: "likes",
          downloads: "downloads",
          starred: "starred",
        },
        find: async () => (await gallery.listGalleryModels({ key: modelKey(fields.link) }))[0]?.id,
        add: () => addModel(move.container, fields),
        read: async (id) => (await gallery.listGalleryModels({ id }))[0],
        change: (id, fresh) => changeModel(move.container, id, fresh),
      });
    },
  });
}
